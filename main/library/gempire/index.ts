import type { GemEntry } from '@shared/gempire/entries'
import examples from './examples.json?raw'

/** Our own inventions, since the game's tables are not available to us. Each is labelled as an example. */
export const loadGemExamples = (): GemEntry[] => JSON.parse(examples) as GemEntry[]
