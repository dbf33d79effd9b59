import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Opposition } from '@shared/dbu/odds/queries'
import type { Method, OneSidedKind } from '@shared/dbu/constants'
import type { Choices } from '@shared/primitive-schemas'
import { useCampaign } from '@renderer/app/campaign'

export type LabMode = OneSidedKind | 'fusion' | 'unification'

/** The Lab's inputs, which persist across navigation. */
export const useDbuLab = defineStore('dbuLab', () => {
  const mode = ref<LabMode>('absorption')
  const dominant = ref<string | null>(null)
  const targets = ref<string[]>([])
  const members = ref<string[]>([])
  const method = ref<Method>('metamorese')
  const compare = ref<'nothing' | 'kind' | 'victim'>('kind')
  const alternateTarget = ref<string | null>(null)
  const turns = ref(4)
  const fusionName = ref('')
  const opposition = ref<Opposition | null>(null)
  /** By `getChoicesKey`, so that picks follow their preview from one column to the other. */
  const choices = ref<Record<string, Choices>>({})
  const getChoicesKey = (kind: LabMode, columnIndex: number): string =>
    columnIndex > 0 && compare.value === 'victim' ? `alternateTarget ${kind}` : kind

  const requests = computed((): LabRequest[] => {
    const [kind, [target], holder] = [mode.value, targets.value, dominant.value]
    if (kind === 'fusion')
      return members.value.length > 1
        ? [{ lab: 'fuse', method: method.value, members: members.value, choices: choices.value.fusion ?? {} }]
        : []
    if (!holder || !target) return []
    if (kind === 'unification') return [{ lab: 'unify', survivor: holder, other: target }]
    const columns: [OneSidedKind, string[]][] = [[kind, targets.value]]
    if (compare.value === 'victim' && alternateTarget.value) columns.push([kind, [alternateTarget.value]])
    if (compare.value === 'kind') columns.push([kind === 'absorption' ? 'possession' : 'absorption', targets.value])
    return columns.map(([columnKind, ids], columnIndex) => ({
      lab: 'take',
      kind: columnKind,
      dominant: holder,
      targets: columnKind === 'possession' ? ids.slice(0, 1) : ids,
      turns: turns.value,
      choices: choices.value[getChoicesKey(columnKind, columnIndex)] ?? {},
    }))
  })

  function setChoice(columnIndex: number, fieldKey: string, value: string): void {
    const request = requests.value[columnIndex]
    const key = getChoicesKey(request?.lab === 'take' ? request.kind : mode.value, columnIndex)
    choices.value[key] = { ...choices.value[key], [fieldKey]: value }
  }

  function clear(): void {
    ;[dominant.value, alternateTarget.value, targets.value, members.value, choices.value] = [null, null, [], [], {}]
    fusionName.value = ''
    opposition.value = null
  }
  watch(() => useCampaign().id, clear)
  return {
    mode,
    dominant,
    targets,
    members,
    method,
    compare,
    alternateTarget,
    turns,
    fusionName,
    opposition,
    choices,
    requests,
    setChoice,
    clear,
  }
})
