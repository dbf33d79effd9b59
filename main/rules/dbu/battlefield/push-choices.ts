// The fields of a push's prompt, and the push that they describe.
import { range } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { computeOffset } from '@shared/grid/footprint'
import { FEATURE_MATERIALS } from '@shared/grid/terrain'
import { LIMITS } from '@shared/limits'
import type { Choices, Square } from '@shared/primitive-schemas'
import type { Field, Option } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { findFootprint } from '../../common/grid'
import { listOtherCombatantIds } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import { findManeuverViolation } from '../combat/maneuver-costs'
import { getStatsInSituation } from '../combat/situation'
import type { DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { createPusherSituation } from './collision'
import { tracePush } from './push-path'
import type { Obstacle, PushData, PushTravelData } from './tasks'
import { findEnvironment } from './weather'

const COMPASS_DIRECTIONS = [
  { value: 'north', label: 'Up', x: 0, y: -1 },
  { value: 'northEast', label: 'Up and right', x: 1, y: -1 },
  { value: 'east', label: 'Right', x: 1, y: 0 },
  { value: 'southEast', label: 'Down and right', x: 1, y: 1 },
  { value: 'south', label: 'Down', x: 0, y: 1 },
  { value: 'southWest', label: 'Down and left', x: -1, y: 1 },
  { value: 'west', label: 'Left', x: -1, y: 0 },
  { value: 'northWest', label: 'Up and left', x: -1, y: -1 },
]

/** Straight away from the pusher comes first. Empty unless the pushed character is on a grid. */
function listDirections(reader: DbuReader, data: PushData): (Option & Square)[] {
  const [pusher, pushed] = [findFootprint(reader, data.pusherId), findFootprint(reader, data.id)]
  if (!pushed) return []
  const away = computeOffset(pusher ?? pushed, pushed)
  if (away.x === 0 && away.y === 0) return COMPASS_DIRECTIONS
  const alternatives = COMPASS_DIRECTIONS.filter(({ x, y }) => {
    const leadsAway = x * away.x + y * away.y > 0
    const isStraightAway = leadsAway && x * away.y === y * away.x
    return !isStraightAway && (data.isAnyDirection || (data.isUpTo && leadsAway))
  })
  return [{ value: 'away', label: 'Straight away', ...away }, ...alternatives]
}

function listObstacles(reader: DbuReader, { id, pusherId }: PushData): (Option & { obstacle: Obstacle })[] {
  const { name, hardnessRank: groundRank } = findEnvironment(reader) ?? {}
  const createRankOption = (value: string, label: string | undefined, hardnessRank: number) => ({
    ...createOption(value, `${label} (Hardness Rank ${hardnessRank})`),
    obstacle: { hardnessRank },
  })
  return [
    { ...createOption('none', 'Nothing'), obstacle: {} },
    ...FEATURE_MATERIALS.map((material, rank) => createRankOption(`rank:${rank}`, material, rank)),
    ...(groundRank === undefined ? [] : [createRankOption('ground', `The ground of ${name}`, groundRank)]),
    ...listOtherCombatantIds(reader, id)
      .filter((otherId) => otherId !== pusherId)
      .map((blockerId) => ({ ...createOption(blockerId, reader.getName(blockerId)), obstacle: { blockerId } })),
  ]
}

export function computePushDistance(reader: DbuReader, { id, pusherId, squares, situation }: PushData): number {
  if (id === pusherId) return squares
  const { effects } = getStatsInSituation(reader, pusherId, createPusherSituation(situation, id))
  return clampToLimit(effects.computeTotal(squares, 'push-distance'))
}

/** Resolves `choices`, with a default for each that is missing. `fields` omits those that have one option. */
export function planPush(
  reader: DbuReader,
  data: PushData,
  choices: Choices,
): { fields: Field[]; travel: PushTravelData } {
  const { id, pusherId, doublesCollision, situation } = data
  const fields: Field[] = []
  function choose<T extends Option>(key: string, label: string, options: T[]): T | undefined {
    const plainOptions = options.map((each) => createOption(each.value, each.label, each.note))
    const field = createField(key, label, plainOptions, choices[key])
    if (options.length > 1) fields.push(field)
    return options.find(({ value }) => value === field.value)
  }

  const maxSquares = computePushDistance(reader, data)
  const heading = choose('direction', 'Direction', listDirections(reader, data))
  const direction = heading && { x: heading.x, y: heading.y }
  const shorterDistances = data.isUpTo && direction ? range(Math.min(maxSquares, LIMITS.gridSide)).reverse() : []
  const distances = [maxSquares, ...shorterDistances].map((each) =>
    createOption(String(each), formatCount(each, 'Square')),
  )
  const distance = Number(choose('distance', 'Distance', distances)?.value)
  const obstacle = direction ? {} : choose('obstacle', 'Collides with', listObstacles(reader, data))?.obstacle

  const reduction = Math.min(distance, Math.floor(getStats(reader, id).might.total / 2))
  const stopOptions = [createOption('no', 'No')]
  if (id !== pusherId && distance > 0 && !findManeuverViolation(reader, id, MANEUVER_IDS.suddenStop))
    stopOptions.push(
      createOption('yes', 'Yes', `1 Counter Action: ${formatCount(reduction, 'Square')} less, half damage`),
    )
  const hasSuddenStop = choose('suddenStop', `${reader.getName(id)} uses Sudden Stop`, stopOptions)?.value === 'yes'
  const squares = distance - (hasSuddenStop ? reduction : 0)
  return {
    fields,
    travel: {
      ...{ id, pusherId, squares, hasSuddenStop },
      ...(squares > 0 && obstacle),
      ...(direction && { direction }),
      ...(doublesCollision && { doublesCollision }),
      ...(situation && { situation }),
    },
  }
}

/** The result of `travel`, as the prompt previews it. */
export function describeTravel(reader: DbuReader, travel: PushTravelData): string {
  const { squares, direction } = travel
  const path = direction && tracePush(reader, { ...travel, direction })
  const distance = formatCount(path?.squaresMoved ?? squares, 'Square')
  const { blockerId, hardnessRank } = path ?? travel
  if (blockerId) return `${distance}, into ${reader.getName(blockerId)}.`
  if (hardnessRank !== undefined) return `${distance}, into a surface of Hardness Rank ${hardnessRank}.`
  return `${distance}${path?.isAtEdge ? ', to the edge of the grid' : ''}, with no Collision.`
}
