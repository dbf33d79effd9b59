// A driver for tests of an attack's steps. A fighter has the numbers of `FIGHTER`, with Tier dice of 1d6.
import { SIDE_NAMES } from '@shared/sides'
import { BattleTestDriver } from './battle'

const SIDE_IDS = Object.keys(SIDE_NAMES)

export const addStat = (stat: string, amount: number, fields: object = {}) => ({ stats: [stat], amount, ...fields })

export class AttackTestDriver extends BattleTestDriver {
  /** Declares an attack whose targets choose their defences. */
  declare(attackerId: string, targetIds: string[], fields: object = {}) {
    this.run('dbu.attack', { attackerId, targetIds, ...fields })
  }

  chooseDefences(defencesById: Record<string, string>, answer: { choices?: object; numbers?: object } = {}) {
    const choices = Object.fromEntries(Object.entries(defencesById).map(([id, value]) => [`defence:${id}`, value]))
    this.answerPrompt({ ...answer, choices: { ...choices, ...answer.choices } })
  }

  rollAll(answer?: object) {
    this.run('prompt.rollAll', { id: this.prompt.id, ...(answer && { answer }) })
  }

  /** The options of the field whose key is `key`, by value. */
  getOptions(key: string) {
    const { options } = this.prompt.fields.find((field) => field.key === key)
    return Object.fromEntries(options.map((option) => [option.value, option]))
  }

  previewAttack(attackerId: string, targetIds: string[], fields: object = {}, candidateIds?: string[]) {
    return this.runQuery('dbu.attackPreview', { declaration: { attackerId, targetIds, ...fields }, candidateIds })
  }

  /** Puts each group on a side of its own. */
  setSides(...groups: string[][]) {
    groups.forEach((ids, index) => {
      for (const id of ids) this.run('encounter.setSide', { encounter: this.encounter.id, id, sideId: SIDE_IDS[index] })
    })
  }

  /** Starts the first turn on a grid. The order of `positions` is the turn order. */
  startOnGrid(...positions: [id: string, x: number, y: number][]) {
    this.startEncounter(
      'Grid',
      positions.map(([id, x, y], index) => [id, 100 - index, x, y]),
    )
    if (this.encounter.round === 0) this.nextTurn()
  }

  getLostLife(id: string) {
    const { life, maxLife } = this.getStats(id)
    return maxLife.total - life
  }

  getSpentKi(id: string) {
    const { ki, maxKi } = this.getStats(id)
    return maxKi.total - ki
  }

  getActions(id: string) {
    return this.getCombatant(id).actions
  }
}
