import { computed, ref, watch, type Ref } from 'vue'
import type { EncounterView, ManualSelection, PromptView, Selection } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'

interface CombatantSelection {
  selection: Readonly<Ref<Selection | null | undefined>>
  /** The input of the `selection` query. */
  picked: Readonly<Ref<ManualSelection | undefined>>
  selectCombatant(id: string): void
}

const getActiveId = ({ activeId, contest }: PromptView): string | undefined => activeId ?? contest?.actors[0]?.who.id

/** Selects whoever must answer the prompt, or else whoever has the turn. A click overrides either until it changes. */
export function useCombatantSelection(
  encounterId: string,
  encounter: Readonly<Ref<EncounterView | null | undefined>>,
): CombatantSelection {
  const campaign = useCampaign()
  const clicked = ref<ManualSelection>()
  /** The prompt that was pending at the last click. */
  const overriddenPromptId = ref<string>()
  const getTurn = (): string | null => encounter.value?.turn ?? null

  const picked = computed(() => {
    const prompt = campaign.overview?.prompt
    const id = prompt && prompt.id !== overriddenPromptId.value ? getActiveId(prompt) : undefined
    return id && encounter.value?.combatants.some((each) => each.id === id) ? { id, turn: getTurn() } : clicked.value
  })
  const selection = useQuery('selection', () => ({ encounter: encounterId, picked: picked.value }))
  watch(getTurn, (turn) => turn && (clicked.value = undefined))

  function selectCombatant(id: string): void {
    clicked.value = { id, turn: getTurn() }
    overriddenPromptId.value = campaign.overview?.prompt?.id
  }

  return { selection, picked, selectCombatant }
}
