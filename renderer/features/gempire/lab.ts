import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'

/** The Lab's inputs, which persist across navigation. */
export const useGemLab = defineStore('gemLab', () => {
  const parts = ref<string[]>([])
  const unwilling = ref<string[]>([])
  const weapons = ref<string[]>([])
  /** The gems of the combatant who asked to fuse. It is her turn, so one of them instigates. */
  const initiatorIds = ref<string[]>([])
  const fusionName = ref('')
  const instigatorId = ref<string>()
  /** A part of the last attempt. The Lab is cleared once she has fused, so a failed roll leaves it as it was. */
  const attemptedPartId = ref<string>()
  const attemptedPart = useQuery('gem.sheet', () => (attemptedPartId.value ? { id: attemptedPartId.value } : null))

  function clear(): void {
    ;[parts.value, unwilling.value, weapons.value, initiatorIds.value] = [[], [], [], []]
    ;[fusionName.value, instigatorId.value, attemptedPartId.value] = ['', undefined, undefined]
  }
  watch(() => useCampaign().id, clear, { flush: 'sync' })
  watch(parts, () => (attemptedPartId.value = undefined))
  watch(attemptedPart, (sheet) => (sheet?.inside || sheet?.status === 'archived') && clear())
  return { parts, unwilling, weapons, initiatorIds, fusionName, instigatorId, attemptedPartId, clear }
})
