// The Clashes of Grapple and Thrust.
import { clamp, maxBy, sum } from 'es-toolkit'
import { SIZES } from '@shared/dbu/constants'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Contest, Field, Roll } from '@shared/rolls'
import { formatSignedNumber } from '@shared/text'
import { createTerm } from '../../breakdown/terms'
import { createField, createOption } from '../../engine/task'
import { createSubjectSituation, getStatsInSituation } from '../combat/situation'
import type { DbuReader } from '../context'
import { createCombatRoll, createMightRoll } from '../derive/rolls'
import { applySituation, getStats, type Stats } from '../derive/stats'

const MAX_SIZE_STEPS = 3

export interface ClashSides {
  actor: Stats
  opponent: Stats
}

/** Each side's stats in a Clash that character `id` starts, with `maneuverIds` as its subjects. */
export function getClashSides(reader: DbuReader, id: string, otherId: string, ...maneuverIds: string[]): ClashSides {
  const subjects = createSubjectSituation(reader, ...maneuverIds)
  return {
    actor: getStatsInSituation(reader, id, { ...subjects, facts: ['clash', 'initiator'], otherId }),
    opponent: getStatsInSituation(reader, otherId, { ...subjects, facts: ['clash'], otherId: id }),
  }
}

export const createMightContest = (
  reader: DbuReader,
  { actor, opponent }: ClashSides,
  outcomes: Contest['outcomes'],
): Contest => ({ actors: [createMightRoll(reader, actor)], opponents: [createMightRoll(reader, opponent)], outcomes })

/** CON-3: a Strike or a Dodge, with the adjustments to Grapple Checks and the larger character's bonus. */
export function createGrappleRoll(reader: DbuReader, owner: Stats, otherId: string, stat: 'strike' | 'dodge'): Roll {
  const stats = applySituation(owner, { roll: stat, facts: [] })
  const sizeSteps = SIZES.indexOf(stats.size) - SIZES.indexOf(getStats(reader, otherId).size)
  const sizeTerm = createTerm('Size', clamp(sizeSteps, 0, MAX_SIZE_STEPS) * stats.tier.total, 'CON-3')
  const bonus = stats.effects.compute([...stats[stat].terms, sizeTerm], 'grapple')
  return createCombatRoll(stats, stat === 'strike' ? 'Strike' : 'Dodge', bonus, stat, 'grapple')
}

/** Every Grapple Check has the Grapple Maneuver among its subjects. */
export const getGrappleSides = (reader: DbuReader, id: string, otherId: string, maneuverId?: string): ClashSides =>
  getClashSides(reader, id, otherId, MANEUVER_IDS.grapple, ...(maneuverId ? [maneuverId] : []))

const computeMeanTotal = ({ bonus, dice }: Roll): number => bonus.total + (sum(dice) + dice.length) / 2

/** The roll of `rollsByValue` that `choices[key]` names, or else the one with the highest mean, and its field. */
export function chooseRoll(
  key: string,
  rollsByValue: [[string, Roll], [string, Roll]],
  choices: Choices,
): { roll: Roll; field: Field } {
  const [value, roll] =
    rollsByValue.find(([each]) => each === choices[key]) ??
    maxBy(rollsByValue, ([, each]) => computeMeanTotal(each)) ??
    rollsByValue[0]
  const options = rollsByValue.map(([each, { label, bonus }]) =>
    createOption(each, label, formatSignedNumber(bonus.total)),
  )
  return { roll, field: { ...createField(key, `${roll.who.name} rolls`, options, value), whoId: roll.who.id } }
}
