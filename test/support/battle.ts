// A driver for combat tests that give raceless characters homebrew effects.
import { getStats } from '@main/rules/dbu/derive/stats'
import { DbuTestDriver } from './dbu'

/** With Scores of 5 at level 10: Tier 3, Life 268, Ki 158, Capacity 56, Soak 5, Strike +7, Dodge +5 and Wound +5. */
export const FIGHTER = { life: 268, ki: 158, capacity: 56 }

export const createPassive = (...adjust: object[]) => ({ adjust })
export const createAutomatic = (event: string, more: object) => ({ on: [event], automatic: true, ...more })

export class BattleTestDriver extends DbuTestDriver {
  /** Adds a raceless level-10 character who has `effects` in a trait named "<name> Trait". */
  addFighter(name: string, effects: object[] = [], build: object = {}) {
    const entry = {
      kind: 'trait',
      tier: 'secondary',
      name: `${name} Trait`,
      effects: effects.map((effect, index) => ({ id: String(index + 1), ...effect })),
    }
    const traits = effects.length > 0 ? [{ id: this.run('entry.save', { entry }) }] : []
    return this.addNpc(name, 10, { traits, ...build })
  }

  /** Starts the first turn of an encounter between Ann and Bo, in that order. */
  startDuel(annEffects: object[] = [], boEffects: object[] = [], annBuild: object = {}) {
    const [ann, bo] = [this.addFighter('Ann', annEffects, annBuild), this.addFighter('Bo', boEffects)]
    this.startFirstTurn(ann, bo)
    return { ann, bo }
  }

  startFirstTurn(...ids: string[]) {
    this.startGridlessEncounter(...ids)
    if (this.encounter.round === 0) this.nextTurn()
  }

  getStats(id: string) {
    return getStats(this.campaign.createReader(), id)
  }

  getState(id: string) {
    return this.campaign.createReader().getCharacter(id).state
  }

  attack(attacker: string, target: string, overrides: object = {}) {
    this.run('dbu.attack', { attackerId: attacker, targetIds: [target], defence: 'dodge', ...overrides })
  }

  /** Makes an attack that hits with a Wound of `wound`, and returns the Life that the target lost. */
  landAttack(attacker: string, target: string, wound: number, overrides: object = {}) {
    const { life } = this.getStats(target)
    this.attack(attacker, target, overrides)
    if (this.prompt.contest.outcomes) this.declareWin()
    this.answerWithTotals(wound)
    return life - this.getStats(target).life
  }

  /** Uses the first effect on offer to character `id` whose id ends with `effectIdSuffix`. */
  takeOffer(id: string, effectIdSuffix = '') {
    const offer = this.getState(id).offers.find(({ effectId }) => effectId.endsWith(effectIdSuffix))
    if (!offer) throw new Error(`No offer has an effect id that ends with "${effectIdSuffix}".`)
    this.run('dbu.useEffect', { id, effectId: offer.effectId, offerId: offer.id })
  }

  activateEffect(id: string, effectIdSuffix: string, targetId?: string) {
    const owned = this.getStats(id)
      .effects.listTriggers('activate')
      .find((each) => each.id.endsWith(effectIdSuffix))
    this.run('dbu.useEffect', { id, effectId: owned.id, ...(targetId && { targetId }) })
  }

  /** The bonus of each roll on the prompt, actors first. */
  getRollBonuses() {
    const { actors, opponents } = this.prompt.contest
    return [...actors, ...opponents].map(({ bonus }) => bonus.total)
  }
}
