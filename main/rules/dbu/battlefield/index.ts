import type { battlefieldCommands } from '@shared/dbu/battlefield/commands'
import type { battlefieldQueries } from '@shared/dbu/battlefield/queries'
import type { RuleModule } from '../rule-module'
import { blockadeHandler, startBlockade } from './blockade'
import { collisionHandler } from './collision'
import { freeMoveHandler } from './free-move'
import { buildMovementView, performMovement } from './movement'
import { exploitDamageListener, movementHandler } from './movement-steps'
import { pushHandler, pushTravelHandler } from './push'
import { setBattlefield } from './weather'

export const BATTLEFIELD_MODULE: RuleModule<typeof battlefieldCommands, typeof battlefieldQueries> = {
  commands: { 'dbu.move': performMovement, 'dbu.blockade': startBlockade, 'dbu.setBattlefield': setBattlefield },
  queries: { 'dbu.movement': buildMovementView },
  tasks: [movementHandler, blockadeHandler, freeMoveHandler, pushHandler, pushTravelHandler, collisionHandler],
  listeners: [exploitDamageListener],
}
