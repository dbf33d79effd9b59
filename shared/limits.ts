/** Input past these is refused at once. docs/limits.md lists them for users. */
export const LIMITS = {
  fileBytes: 400_000_000,
  jsonDepth: 64,
  characters: 10_000,
  combatants: 200,
  gridSide: 200,
  gemsInFusion: 100,
  bondDepth: 16,
  nameLength: 200,
  noteLength: 1_000_000,
  portraitBytes: 25_000_000,
  portraitPixels: 100_000_000,
  number: 1_000_000,
  dice: 200,
  listLength: 1_000,
  tags: 50,
  undoSteps: 1_000,
} as const
