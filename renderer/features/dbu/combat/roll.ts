import { useCampaign } from '@renderer/app/campaign'
import { usesManualRolls } from '../../character/manual-roll-setting'

export const rollFromSheet = (id: string, roll: string): void =>
  void useCampaign().run('dbu.roll', { id, roll, ask: usesManualRolls.value })
