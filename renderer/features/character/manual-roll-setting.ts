import { ref } from 'vue'

/** Whether a roll on a sheet opens a prompt instead of rolling immediately. */
export const usesManualRolls = ref(false)
