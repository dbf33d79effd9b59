// A driver for tests of Minions and Adversaries.
import { countCounterActions } from '@main/rules/dbu/combat/action-economy'
import { BattleTestDriver } from './battle'

export class RoleTestDriver extends BattleTestDriver {
  get reader() {
    return this.campaign.createReader()
  }

  /** A raceless level-10 Minion: Life 67, Ki 79 and Tier 2, unless it is special. */
  addMinion(name: string, masterId: string | null, minionKind = 'ordinary', build: object = {}) {
    const id = this.addNpc(name, 10, build)
    this.run('dbu.setRole', { id, role: { minionKind, masterId } })
    return id
  }

  addAdversary(name: string, category = 'villain', playerCount = 4, fields: object = {}) {
    const id = this.addFighter(name)
    this.run('dbu.setRole', { id, role: { adversary: { category, playerCount, ...fields } } })
    return id
  }

  /** Starts the first turn of a Villain, who has four Minions and faces one hero. */
  startVillainFight(playerCount = 4) {
    const [villain, hero] = [this.addAdversary('Vex', 'villain', playerCount), this.addFighter('Hero')]
    const minions = ['A', 'B', 'C', 'D'].map((name) => this.addMinion(name, villain))
    this.startFirstTurn(villain, hero, ...minions)
    return { villain, hero, minions }
  }

  /** Starts the first turn of an ordinary Master, who has one Minion and faces one foe. */
  startMasterFight(minionKind = 'ordinary', masterEffects: object[] = []) {
    const [master, foe] = [this.addFighter('Master', masterEffects), this.addFighter('Foe')]
    const minion = this.addMinion('Imp', master, minionKind)
    this.startFirstTurn(master, foe, minion)
    return { master, foe, minion }
  }

  getCombatantViews(encounterId = this.encounter.id) {
    return this.runQuery('encounter', { id: encounterId }).combatants
  }

  getTurnNames() {
    return this.getCombatantViews().flatMap(({ hasTurn, name }) => (hasTurn ? name : []))
  }

  getRoleView(id: string) {
    return this.runQuery('dbu.role', { id })
  }

  countCounterActions(id: string) {
    return countCounterActions(this.reader, id)
  }

  getWarningTexts(id: string) {
    return this.getSheet(id).warnings.map(({ text }) => text)
  }
}
