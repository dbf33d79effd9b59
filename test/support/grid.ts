// A driver for fights on a grid. A level-10 fighter has Tier 3, Might 5, Normal Speed 4 and Boosted Speed 7.
import { pushTask, type PushData } from '@main/rules/dbu/battlefield/tasks'
import { Draft } from '@main/rules/engine/draft'
import { processTaskQueue } from '@main/rules/engine/task-queue'
import type { TerrainCode } from '@shared/grid/terrain'
import type { SideId } from '@shared/sides'
import { BattleTestDriver } from './battle'

export class GridTestDriver extends BattleTestDriver {
  /** Starts the first turn on a grid of 30 × 20. `positions` gives `[x, y]` by id, in turn order. Nobody has an Ally. */
  startOnGrid(positions: Record<string, [number, number]>) {
    const encounter = this.run('encounter.create', { name: 'Fight', grid: { width: 30, height: 20 } })
    Object.entries(positions).forEach(([id, [x, y]], index) => {
      this.run('encounter.add', { encounter, id })
      this.run('encounter.move', { encounter, id, to: { x, y } })
      this.run('encounter.initiative', { encounter, id, initiative: 100 - index })
    })
    for (const id of Object.keys(positions)) this.run('encounter.setSide', { encounter, id, sideId: null })
    this.run('encounter.start', { id: encounter })
    if (this.encounter.round === 0) this.nextTurn()
  }

  setSide(sideId: SideId | null, ...ids: string[]) {
    for (const id of ids) this.run('encounter.setSide', { encounter: this.encounter.id, id, sideId })
  }

  /** Starts a push as a Maneuver does. */
  startPush(data: PushData) {
    const { campaign } = this
    const context = { ...campaign.environment, now: campaign.environment.now(), override: false }
    const draft = new Draft(campaign.createReader().source, campaign.game, context)
    pushTask.raise(draft, data)
    processTaskQueue(draft)
    campaign.commit('Push', draft.listChanges(), draft.events)
  }

  paintTerrain(code: TerrainCode, ...squares: [number, number][]) {
    this.run('encounter.paint', { encounter: this.encounter.id, code, squares: squares.map(([x, y]) => ({ x, y })) })
  }

  getPosition(id: string) {
    const { x, y } = this.getCombatant(id).position!
    return [x, y]
  }

  getLifeLost(id: string) {
    const { life, maxLife } = this.getStats(id)
    return maxLife.total - life
  }

  moveTo(id: string, x: number, y: number, fields: object = {}) {
    this.run('dbu.move', { id, to: { x, y }, ...fields })
  }

  listOptionValues(key: string) {
    return this.prompt.fields.find((field) => field.key === key)?.options.map(({ value }) => value)
  }
}
