// A driver for tests of Maneuvers. A fighter has the numbers of `FIGHTER`.
import type { ActionBar } from '@shared/dbu/maneuvers/views'
import { AttackTestDriver } from './attacks'
import { createPassive } from './battle'
import { captureFailure } from './campaign-driver'

export const createGrants = (...slugs: string[]) =>
  createPassive(...slugs.map((slug) => ({ grant: `maneuver:${slug}` })))

export class ManeuverTestDriver extends AttackTestDriver {
  useManeuver(id: string, slug: string, fields: object = {}) {
    this.run('dbu.useManeuver', { id, maneuverId: `maneuver:${slug}`, ...fields })
  }

  getManeuverFailure(id: string, slug: string, fields: object = {}) {
    return captureFailure(() => this.useManeuver(id, slug, fields))
  }

  getActionBar(id: string): ActionBar {
    return this.runQuery('dbu.actionBar', { id })
  }

  findBarItem(id: string, key: string) {
    return this.getActionBar(id).items.find((item) => item.key === key)
  }

  enterGodKiState(id: string) {
    this.run('dbu.condition', { id, condition: 'condition:god-ki', stacks: 1, until: 'removed' })
  }

  setCondition(id: string, slug: string, stacks = 1) {
    this.run('dbu.condition', { id, condition: `condition:${slug}`, stacks, until: 'removed' })
  }

  /** Takes `life` Life and `ki` Ki, and as much Capacity, from character `id`. */
  reducePools(id: string, life: number, ki: number) {
    if (life > 0) this.run('dbu.damage', { id, amount: life, attack: false })
    if (ki > 0) this.run('dbu.spendKi', { id, amount: ki })
  }

  advanceTurns(turnCount: number) {
    for (let index = 0; index < turnCount; index++) this.nextTurn()
  }
}

/** Round 1, on the turn of Ann, who has the Maneuvers `slugs` and `effects`. */
export function startManeuverDuel(slugs: string[] = [], effects: object[] = [], build: object = {}) {
  const driver = new ManeuverTestDriver()
  const annEffects = [...(slugs.length > 0 ? [createGrants(...slugs)] : []), ...effects]
  return { driver, ...driver.startDuel(annEffects, [], build) }
}
