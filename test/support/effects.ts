// Drives triggered effects. With default Scores and no race, a level-10 character has Tier 3, 268 Life, 158 Ki,
// 56 Capacity, and 5 in each Modifier.
import type { DbuReader } from '@main/rules/dbu/context'
import { getStats } from '@main/rules/dbu/derive/stats'
import { listOfferViews } from '@main/rules/dbu/sheet/effect-views'
import { getActivation, listUsage } from '@main/rules/dbu/triggers/views'
import type { Effect } from '@shared/dbu/effects/schema'
import { DbuTestDriver } from './dbu'

export class EffectTestDriver extends DbuTestDriver {
  get reader() {
    return this.campaign.createReader() as DbuReader
  }
  getState(id: string) {
    return this.reader.getCharacter(id).state
  }
  getStats(id: string) {
    return getStats(this.reader, id)
  }
  listOffers(id: string) {
    return listOfferViews(this.reader, id)
  }
  listOfferedIds(id: string) {
    return this.getState(id).offers.map(({ effectId }) => effectId)
  }
  getActivation(id: string, effectId: string) {
    return getActivation(this.reader, id, this.getStats(id).effects.findEffect(effectId)!)
  }
  listUsage(id: string, effectId: string) {
    return listUsage(this.reader, id, this.getStats(id).effects.findEffect(effectId)!)
  }
  useEffect(id: string, effectId: string, fields = {}) {
    this.run('dbu.useEffect', { id, effectId, ...fields })
  }
  takeOffer(id: string, effectId: string, fields = {}) {
    const offer = this.getState(id).offers.find((each) => each.effectId === effectId)
    if (!offer) throw new Error(`takeOffer: ${effectId} is not among [${this.listOfferedIds(id).join(', ')}].`)
    this.useEffect(id, effectId, { offerId: offer.id, ...fields })
  }
  setResource(id: string, name: string, stacks: number) {
    this.run('dbu.setResource', { id, resourceId: `resource:${name}`, stacks })
  }
  addHomebrewTrait(name: string, effects: Effect[]) {
    return this.run('entry.save', { entry: { kind: 'trait', name, tier: 'secondary', effects } })
  }
  makeAttack(attacker: string, target: string, fields = {}) {
    this.run('dbu.attack', { attackerId: attacker, targetIds: [target], defence: 'dodge', ...fields })
  }
  endEncounter() {
    this.run('encounter.end', {})
    this.resolvePrompts()
  }
}

/** Round 1, on the turn of `hero`, who has the traits `traitIds`. `rival` has none. */
export function createDuel(traitIds: string[], build = {}, driver = new EffectTestDriver()) {
  const hero = driver.addNpc('Hero', 10, { traits: traitIds.map((id) => ({ id })), ...build })
  const rival = driver.addNpc('Rival')
  driver.startGridlessEncounter(hero, rival)
  return { driver, hero, rival }
}

/** As `createDuel`, with one homebrew trait whose effects are `${traitId}#${id}`. */
export function createHomebrewDuel(effects: Effect[]) {
  const driver = new EffectTestDriver()
  const traitId = driver.addHomebrewTrait('Knack', effects)
  return { ...createDuel([traitId], {}, driver), traitId }
}
