export const SIDE_NAMES = { party: 'Party', enemies: 'Enemies', third: 'Third side', fourth: 'Fourth side' } as const
export type SideId = keyof typeof SIDE_NAMES
