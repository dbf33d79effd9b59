/** The players' allow-list for the fields that shared/battlefield.ts adds to an encounter. */
export const PUBLIC_BATTLEFIELD_FIELDS = {
  terrain: 'public',
  featureDamage: 'public',
  background: 'public',
  battlefieldEntries: 'public',
} as const
