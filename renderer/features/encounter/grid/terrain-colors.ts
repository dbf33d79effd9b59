import type { TerrainCode } from '@shared/grid/terrain'

/** In the order of the toolbar's brushes. */
export const TERRAIN_COLORS = new Map<TerrainCode, string>([
  ['~', 'light-dark(#5c4a12, #d6cf7a)'],
  ['0', 'light-dark(#e6d29b, #94824e)'],
  ['1', 'light-dark(#c79a68, #805a35)'],
  ['2', 'light-dark(#aaa7a4, #5f5d66)'],
  ['3', 'light-dark(#92abc4, #4a6582)'],
  ['4', 'light-dark(#7389b8, #38497c)'],
  ['5', 'light-dark(#8f7aae, #4b3470)'],
])
