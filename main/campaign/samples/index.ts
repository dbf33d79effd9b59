import type { GameId } from '@shared/records'
import { Campaign } from '../campaign'
import { buildDbuSample } from './dbu'
import { buildGemSample } from './gempire'

// Every die shows its middle face, so that a sample is deterministic.
const createFixedDiceCampaign = ({ store, environment }: Campaign): Campaign =>
  new Campaign(store, { ...environment, dice: (sides) => Math.ceil(sides / 2) })

export const SAMPLES: Record<GameId, { name: string; fill(campaign: Campaign): void }> = {
  dbu: { name: 'The Sweet Tooth Saga', fill: (campaign) => buildDbuSample(createFixedDiceCampaign(campaign)) },
  gempire: { name: 'The Tidewatch Outpost', fill: (campaign) => buildGemSample(createFixedDiceCampaign(campaign)) },
}
