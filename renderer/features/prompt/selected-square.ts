import { ref } from 'vue'
import type { Square } from '@shared/primitive-schemas'

/** The square picked for the pending prompt, on the grid or in the prompt itself. */
export const selectedSquare = ref<Square>()
