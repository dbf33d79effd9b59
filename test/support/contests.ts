// A driver for tests of Grapples, Duels and the other contests.
import { listContestActions } from '@main/rules/dbu/contests/actions'
import { AttackTestDriver } from './attacks'

export class ContestTestDriver extends AttackTestDriver {
  /** Starts the first turn of fighters with these names, in order. Each group is a side. */
  startSides(...groups: string[][]) {
    const sides = groups.map((names) => names.map((name) => this.addFighter(name)))
    this.startFirstTurn(...sides.flat())
    this.setSides(...sides)
    return sides.flat()
  }

  grapple(id: string, targetId: string) {
    this.run('dbu.grapple', { id, targetId })
    this.declareWin()
  }

  hasCondition(id: string, slug: string) {
    return this.getStats(id).conditions.has(`condition:${slug}`)
  }

  getPosition(id: string) {
    const { x, y } = this.getCombatant(id).position!
    return [x, y]
  }

  setKi(id: string, ki: number) {
    this.editCharacter(id, ({ state }) => (state.ki = ki))
  }

  listBarItems(id: string) {
    return listContestActions(this.campaign.createReader(), id)
  }

  /** Answers one wager prompt for each of `sides`, which gives the wagers by character id. */
  enterWagers(...sides: Record<string, number>[]) {
    for (const numbers of sides) this.answerPrompt({ numbers })
  }

  /** Plays a Duel Clash in which each side wagers `sides`, and the rolls total `totals`. */
  playClash(totals: [number, number], sides: Record<string, number>[] = [{}, {}]) {
    this.enterWagers(...sides)
    this.answerWithTotals(...totals)
  }
}
