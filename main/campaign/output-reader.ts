// The reader that exports, PDFs and the command line read.
import { CampaignReader } from '../rules/engine/campaign-reader'
import { createPlayersReader } from '../rules/players/redaction'
import type { Campaign } from './campaign'
import { createCheckedSource } from './checked-source'
import { dropDanglingReferences } from './dangling-references'

export interface OutputReader {
  /** Damaged records, and those that depend on them, read as absent. It caches rows, so do not keep it past a commit. */
  reader: CampaignReader
  /** For the game master: one sentence for each record that has been skipped so far. */
  skipped: Set<string>
}

export function createOutputReader(
  campaign: Campaign,
  { forPlayers }: { forPlayers: boolean },
  skipped: Set<string> = new Set(),
): OutputReader {
  campaign.store.refresh()
  // A damaged bond may be a secret one, so the players' reader has to see the exception.
  const source = createCheckedSource(campaign, { skipped, onDamage: forPlayers ? 'throw' : 'omit' })
  const checkedReader = new CampaignReader(source, campaign.game)
  const reader = dropDanglingReferences(forPlayers ? createPlayersReader(checkedReader) : checkedReader, ({ name }) =>
    skipped.add(`The fusion “${name}” is left out, because a member’s record or bond is damaged.`),
  )
  return { reader, skipped }
}
