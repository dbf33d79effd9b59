// Selects the Clashes and the damage that the encounter screen shows large.
import type { EntityRef } from '@shared/breakdown'
import type { JournalEvent, JournalStep } from '@shared/records'

type Clash = NonNullable<JournalEvent['clashes']>[number]

/** A Clash, the damage that followed it, or both. */
export interface ResultRow {
  clash?: Clash
  damage?: { who: EntityRef; amount: number }
}

/** How many steps before a Wound Roll are searched for its Clash. Offers and Intervene can come between them. */
const MAX_LOOKBACK_STEPS = 8

const listClashes = ({ events }: Pick<JournalStep, 'events'>): Clash[] => events.flatMap(({ clashes = [] }) => clashes)
const hasDamage = ({ events }: Pick<JournalStep, 'events'>): boolean => events.some(({ damage }) => damage)
const listOpposedClashes = (step: Pick<JournalStep, 'events'>): Clash[] =>
  listClashes(step).filter(({ opponent }) => opponent)

/** The Clashes that led to the rolled damage of `steps[0]`, if an earlier step resolved them. */
function findEarlierClashes([latest, ...earlier]: readonly Pick<JournalStep, 'events'>[]): Clash[] {
  const firstDamageIndex = latest?.events.findIndex(({ damage }) => damage) ?? -1
  const leadingEvents = latest?.events.slice(0, firstDamageIndex + 1) ?? []
  if (!leadingEvents.some(({ rolls }) => rolls) || listOpposedClashes({ events: leadingEvents }).length > 0) return []
  const step = earlier
    .slice(0, MAX_LOOKBACK_STEPS)
    .find((each) => hasDamage(each) || listOpposedClashes(each).length > 0)
  const clashes = step && !hasDamage(step) ? listOpposedClashes(step) : []
  const damagedId = leadingEvents.at(-1)?.damage?.who.id
  return clashes.some(({ opponent, isWon }) => isWon && opponent?.id === damagedId) ? clashes : []
}

/** The rows for the newest of `steps`, which are ordered newest first. A check is listed only if nothing else is. */
export function listResultRows(steps: readonly Pick<JournalStep, 'events'>[]): ResultRow[] {
  const [latest] = steps
  if (!latest) return []
  const rows: ResultRow[] = findEarlierClashes(steps).map((clash) => ({ clash }))
  for (const event of latest.events) {
    rows.push(...listOpposedClashes({ events: [event] }).map((clash) => ({ clash })))
    const { damage } = event
    if (!damage) continue
    const row = rows.findLast(({ clash }) => clash?.opponent?.id === damage.who.id)
    if (row?.clash?.isWon && !row.damage) row.damage = damage
    else rows.push({ damage })
  }
  return rows.length > 0 ? rows : listClashes(latest).map((clash) => ({ clash }))
}
