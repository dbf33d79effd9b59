import type { ActionBarItem } from '@shared/dbu/maneuvers/views'
import type { CommandName, Commands } from '@shared/ipc'
import type { EncounterView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'

/** The props of the form that completes an item of the action bar. */
export interface ArmedActionProps {
  item: ActionBarItem
  actorId: string
  encounter: EncounterView
}

/** The odds of an armed action against one target. */
export interface OddsRow {
  name: string
  chance: number
  /** What `chance` is the chance of, such as "hit". */
  outcome: string
  expectedDamage?: number
  blockedReason?: string | null
}

/** Sends the item's command with `values` over its payload. Resolves to false if it was refused. */
export async function runItem({ command }: ActionBarItem, values: object = {}): Promise<boolean> {
  const payload = { ...command.payload, ...values } as Commands[CommandName]
  return Boolean(await useCampaign().run(command.name as CommandName, payload))
}
