import { oddsQueries } from './odds/queries'
import { roleQueries } from './roles/queries'
import { gearQueries } from './gear/queries'
import { battlefieldQueries } from './battlefield/queries'
import { maneuverQueries } from './maneuvers/queries'
import { contestQueries } from './contests/queries'
import { attackQueries } from './attacks/queries'
import * as z from 'zod'
import { defineCampaignChannel } from '../channel'
import type { Field } from '../rolls'
import { choices, count, id, type Choices } from '../primitive-schemas'
import type { Ranking } from '../views'
import { getKeys } from '../text'
import { oneSidedKind, bondShape } from './commands'
import { RANK_BY, type BuilderView, type DbuSheet, type EntryDescription, type Preview } from './views'
import { KIND_NAMES, type TypedTotal } from './constants'
import { LAB_STAT_NAMES, type PickGroup } from './lab'
import type { EffectPreview } from './effects/views'
import { dbuEntry } from './entries'
import { labRequest, labTurns } from './lab-request'

export const dbuQueries = {
  ...oddsQueries,
  ...roleQueries,
  ...gearQueries,
  ...battlefieldQueries,
  ...maneuverQueries,
  ...contestQueries,
  ...attackQueries,
  'dbu.sheet': defineCampaignChannel<DbuSheet>()({ id }),
  'dbu.plan': defineCampaignChannel<BuilderView>()({ id }),
  'dbu.describeEntry': defineCampaignChannel<EntryDescription>()({ id }),
  'dbu.previewEntry': defineCampaignChannel<EffectPreview[]>()({ entry: dbuEntry }),
  /** The ids of the entries of `kind` that a character of `race` can take. */
  'dbu.entriesForRace': defineCampaignChannel<string[]>()({ kind: z.enum(getKeys(KIND_NAMES)), race: id }),
  'dbu.typedTotals': defineCampaignChannel<Partial<Record<TypedTotal, number>>>()({ id }),
  /** The ABS-3 choice that absorbing `targets` would give, if any. */
  'dbu.apparelChoice': defineCampaignChannel<Field[]>()({ dominant: id, targets: bondShape.targets, choices }),
  'dbu.picks': defineCampaignChannel<Field[]>()({ id, choices }),
  'dbu.preview': defineCampaignChannel<Preview>()({ request: labRequest }),
  'dbu.pickValues': defineCampaignChannel<PickGroup[]>()({ request: labRequest }),
  'dbu.suggestPicks': defineCampaignChannel<Choices>()({ request: labRequest, stat: z.enum(getKeys(LAB_STAT_NAMES)) }),
  'dbu.rank': defineCampaignChannel<Ranking>()({
    kind: oneSidedKind,
    dominant: id,
    by: z.enum(getKeys(RANK_BY)),
    turns: labTurns,
    offset: count,
  }),
}
