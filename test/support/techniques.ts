// A fight in which Ann has a technique. A fighter has Tier 3, Modifiers of 5 and the other numbers of `FIGHTER`.
import { getAttackStats } from '@main/rules/dbu/attacks/attack-stats'
import { createAttackData } from '@main/rules/dbu/attacks/declaration'
import { AttackTestDriver } from './attacks'
import { captureFailure } from './campaign-driver'
import { createTechnique } from './dbu'

type Position = [x: number, y: number]

export interface FightOptions {
  /** Fields of the technique, such as `ultimate`. */
  technique?: object
  /** The picks of each part, by slug. */
  picks?: Record<string, object>
  annBuild?: object
  boBuild?: object
  boEffects?: object[]
  /** Of Ann, Bo and Cy. Without them there is no grid. */
  positions?: Position[]
  annLife?: number
}

export const TECHNIQUE_ID = 'Technique'

export class TechniqueFight extends AttackTestDriver {
  ann: string
  bo: string
  cy: string

  /** `spec` lists slugs, each with an optional rank: `beam accurate:2`. Ann has the first turn, against Bo and Cy. */
  constructor(spec: string, options: FightOptions = {}) {
    super()
    const { annBuild, boBuild, boEffects, positions, annLife } = options
    const techniques = [this.parseTechnique(spec, options), ...((annBuild as { techniques?: [] })?.techniques ?? [])]
    this.ann = this.addFighter('Ann', [], { ...annBuild, techniques })
    this.bo = this.addFighter('Bo', boEffects, boBuild)
    this.cy = this.addFighter('Cy')
    if (annLife) this.lowerLife(annLife)
    const ids = [this.ann, this.bo, this.cy]
    if (positions) this.startOnGrid(...ids.map((id, index) => [id, ...(positions[index] ?? [13, 9])] as never))
    else this.startFirstTurn(...ids)
    this.setSides([this.ann], [this.bo], [this.cy])
  }

  /** The Foundation is Energy if the Profile allows it. */
  parseTechnique(spec: string, { technique, picks = {} }: FightOptions = {}) {
    const reader = this.campaign.createReader()
    const fields = { foundation: 'energy', profile: 'profile:simple', parts: [] as object[] }
    for (const [slug, rank = 1] of spec.split(' ').map((word) => word.split(':'))) {
      const entry = ['profile', 'advantage', 'disadvantage']
        .map((kind) => reader.findEntry(`${kind}:${slug}`))
        .find(Boolean)
      if (!entry) throw new Error(`No Profile, Advantage or Disadvantage has the slug "${slug}".`)
      if (entry.kind !== 'profile') fields.parts.push({ id: entry.id, rank: Number(rank), ...picks[slug] })
      else if (entry.super) Object.assign(fields, { superProfile: entry.id, superProfilePicks: picks[slug] })
      else
        Object.assign(
          fields,
          { profile: entry.id },
          !entry.foundations.includes('energy') && { foundation: entry.foundations[0] },
        )
    }
    return createTechnique(TECHNIQUE_ID, { ...fields, ...technique })
  }

  /** Leaves Ann with no failed threshold. */
  lowerLife(life: number) {
    this.dealDamage(this.ann, this.getStats(this.ann).life - life, false)
    while (this.prompt) this.declareWin()
    this.editCharacter(this.ann, ({ state }) => (state.failedThresholds = []))
  }

  createDeclaration(fields: object = {}) {
    return { attackerId: this.ann, targetIds: [this.bo], techniqueId: TECHNIQUE_ID, defence: 'dodge', ...fields }
  }

  useTechnique(fields: object = {}) {
    this.run('dbu.attack', this.createDeclaration(fields))
  }

  /** The message with which the declaration is refused. */
  getRefusal(fields: object = {}) {
    return captureFailure(() => this.useTechnique(fields)).message
  }

  /** Hits Bo with a Wound of `wound`, and stops at the next prompt. */
  hit(wound = 30, fields: object = {}) {
    this.useTechnique(fields)
    this.answerWithTotals(20, 10)
    this.answerWithTotals(wound)
  }

  getAttack(fields: object = {}) {
    const reader = this.campaign.createReader()
    return getAttackStats(reader, createAttackData(reader, this.createDeclaration(fields)))
  }

  get actorRoll() {
    return this.prompt.contest.actors[0]
  }

  getPosition(id: string) {
    const { x, y } = this.getCombatant(id).position!
    return [x, y]
  }

  endRound() {
    this.advanceToTurn(this.ann)
  }
}

export const pickOption = (slug: string, ...optionIds: string[]): FightOptions => ({ picks: { [slug]: { optionIds } } })
export const pickEntry = (slug: string, entryId: string): FightOptions => ({ picks: { [slug]: { entryId } } })
