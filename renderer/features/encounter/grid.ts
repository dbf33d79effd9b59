export const DEFAULT_GRID = { width: 14, height: 10 }
