// The gear that a Fusion takes from its members, and what goes back to them when it splits (GEA-5).
import { omit, sumBy, uniq, uniqBy } from 'es-toolkit'
import type { Apparel, Build } from '@shared/dbu/character'
import type { Method } from '@shared/dbu/constants'
import { MAX_EQUIPPED_ACCESSORIES, MAX_WIELDED_WEAPONS } from '@shared/dbu/gear/constants'
import type { Accessory, GearRow, Weapon } from '@shared/dbu/gear/stored'
import type { DbuDraft, DbuReader } from '../context'
import { isIntegratedWeapon } from '../derive/weapons'

const METAMORAN_CLOTHING: Apparel = {
  id: 'outfit',
  name: 'Metamoran Clothing',
  category: 'standard',
  craftsmanship: 1,
  layer: 'top',
  breakValue: 3,
  notes: '',
}

const toFusedId = (memberIndex: number, gearId: string): string => `${memberIndex}-${gearId}`

/** Only the first member's Apparel is worn. A Metamorese Fusion wears its own. Each piece is refitted. */
function collectApparel(builds: readonly Build[], method: Method): Apparel[] {
  const pieces = builds.flatMap(({ apparel }, index) =>
    apparel.map((piece) => ({
      ...omit(piece, ['size']),
      id: toFusedId(index, piece.id),
      layer: index === 0 && (method !== 'metamorese' || piece.isIntegrated) ? piece.layer : null,
    })),
  )
  return method === 'metamorese' ? [METAMORAN_CLOTHING, ...pieces] : pieces
}

/** The first `limit` ordinary items of `itemsInUse`, and its first Integrated one. */
const selectWithinLimits = <Item>(itemsInUse: Item[], isIntegrated: (item: Item) => boolean, limit: number): Item[] => [
  ...itemsInUse.filter((item) => !isIntegrated(item)).slice(0, limit),
  ...itemsInUse.filter(isIntegrated).slice(0, 1),
]

function collectWeapons(builds: readonly Build[]): Weapon[] {
  const weapons = builds.flatMap(({ weapons: ownWeapons = [] }, index) =>
    ownWeapons.map((weapon) => ({
      ...weapon,
      id: toFusedId(index, weapon.id),
      ...(weapon.apparelId && { apparelId: toFusedId(index, weapon.apparelId) }),
    })),
  )
  const candidates = weapons.filter(({ isWielded, life }) => isWielded && life !== 0)
  const wielded = selectWithinLimits(candidates, isIntegratedWeapon, MAX_WIELDED_WEAPONS)
  return weapons.map((weapon) => ({ ...weapon, isWielded: wielded.includes(weapon) }))
}

function collectAccessories(builds: readonly Build[]): Accessory[] {
  const accessories = builds.flatMap(({ accessories: ownAccessories = [] }, index) =>
    ownAccessories.map((accessory) => ({ ...accessory, id: toFusedId(index, accessory.id) })),
  )
  const candidates = uniqBy(
    accessories.filter(({ isEquipped }) => isEquipped),
    ({ entryId }) => entryId,
  )
  const equipped = selectWithinLimits(candidates, (each) => each.isIntegrated === true, MAX_EQUIPPED_ACCESSORIES)
  return accessories.map((accessory) => ({ ...accessory, isEquipped: equipped.includes(accessory) }))
}

export function collectMemberGear(
  reader: DbuReader,
  method: Method,
  memberIds: readonly string[],
): Pick<Build, 'gear' | 'apparel' | 'weapons' | 'accessories'> {
  const builds = memberIds.map((id) => reader.getCharacter(id).build)
  const [weapons, accessories] = [collectWeapons(builds), collectAccessories(builds)]
  return {
    gear: builds.flatMap(({ gear }) => gear),
    apparel: collectApparel(builds, method),
    ...(weapons.length > 0 && { weapons }),
    ...(accessories.length > 0 && { accessories }),
  }
}

const countItems = (rows: readonly GearRow[], entryId: string): number =>
  sumBy(rows, (row) => (row.entryId === entryId ? row.quantity : 0))

/** Gives each member's gear the Life and Break Value of Fusion `id`'s copy, and deducts the items that it used. */
export function returnMemberGear(draft: DbuDraft, id: string): void {
  const { build: fused } = draft.getCharacter(id)
  const memberIds = fused.fusion?.members ?? []
  const memberRows = memberIds.flatMap((memberId) => draft.get('characters', memberId)?.build.gear ?? [])
  const usedCounts = new Map(
    uniq(memberRows.flatMap(({ entryId }) => entryId ?? [])).map((entryId) => [
      entryId,
      Math.max(0, countItems(memberRows, entryId) - countItems(fused.gear, entryId)),
    ]),
  )
  memberIds.forEach((memberId, index) => {
    if (!draft.get('characters', memberId)) return
    draft.edit('characters', memberId, ({ build }) => {
      for (const weapon of build.weapons ?? []) {
        const copy = fused.weapons?.find((each) => each.id === toFusedId(index, weapon.id))
        if (copy) weapon.life = copy.life
      }
      for (const piece of build.apparel) {
        const copy = fused.apparel.find((each) => each.id === toFusedId(index, piece.id))
        if (copy) piece.breakValue = copy.breakValue
      }
      for (const row of build.gear) {
        const usedCount = usedCounts.get(row.entryId ?? '') ?? 0
        const deduction = Math.min(row.quantity, usedCount)
        row.quantity -= deduction
        if (row.entryId) usedCounts.set(row.entryId, usedCount - deduction)
      }
    })
  })
}
