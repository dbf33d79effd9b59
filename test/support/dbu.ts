import { runQuery } from '@main/campaign/queries'
import type { Dbu } from '@shared/dbu/character'
import { ATTRIBUTES } from '@shared/dbu/constants'
import { CampaignTestDriver } from './campaign-driver'

export const createTransformationPick = (name: string, overrides = {}) => ({
  id: `transformation:${name}`,
  ...overrides,
})
export const createApparel = (name: string, layer: string | null = 'top', category = 'standard') => ({
  id: name,
  name,
  layer,
  category,
  craftsmanship: 3,
  breakValue: 3,
  notes: '',
})
export const createTechnique = (name: string, overrides = {}) => ({
  id: name,
  name,
  ultimate: false,
  foundation: 'energy',
  profile: 'profile:beam',
  parts: [],
  notes: '',
  ...overrides,
})
const DEFAULT_SCORES = [5, 5, 5, 5, 5, 5, 5]

export class DbuTestDriver extends CampaignTestDriver<Dbu> {
  constructor(seed = 1, file?: string) {
    super('dbu', seed, file)
  }

  addNpc(name: string, level = 10, build: object & { race?: string } = {}, scoreValues = DEFAULT_SCORES) {
    const scores = Object.fromEntries(ATTRIBUTES.map((key, index) => [key, scoreValues[index]]))
    const { race, ...buildFields } = build
    const id = this.run('dbu.create', { name, race: race ? `race:${race}` : null, level, scores })
    if (Object.keys(buildFields).length > 0) this.editBuild(id, buildFields)
    return id
  }

  /** Adds the three characters of the worked examples. */
  addExampleCharacters() {
    return {
      gorm: this.addNpc('Gorm', 10, {}, [8, 11, 9, 2, 6, 4, 5]),
      lio: this.addNpc('Lio', 7, {}, [10, 5, 6, 4, 9, 1, 3]),
      mira: this.addNpc('Mira', 5, {}, [4, 9, 4, 8, 5, 8, 1]),
    }
  }

  editBuild(id: string, fields: object) {
    this.editCharacter(id, (character) => Object.assign(character.build, fields))
  }
  getSheet(id: string) {
    return runQuery(this.campaign, 'dbu.sheet', { id })
  }
  getModifiers(id: string) {
    return ATTRIBUTES.map((key) => this.getSheet(id).modifiers[key].total)
  }
  getConditions(id: string) {
    return Object.fromEntries(this.getSheet(id).conditions.map(({ name, stacks }) => [name, stacks]))
  }
  findTransformation(id: string, name: string) {
    return this.getSheet(id).transformations.find((each) => each.name === name)
  }
  getBondData(id: string) {
    return this.campaign.createReader().findHoldingBond(id)?.data
  }
  absorb(dominant: string, targets: string | string[], overrides = {}) {
    this.run('dbu.take', {
      kind: 'absorption',
      dominant,
      targets: [targets].flat(),
      choices: {},
      fight: false,
      ...overrides,
    })
  }
  possess(dominant: string, target: string, overrides = {}) {
    this.absorb(dominant, target, { kind: 'possession', ...overrides })
  }
  attemptManeuver(dominant: string, target: string, kind: 'absorption' | 'possession' = 'absorption') {
    this.run('dbu.maneuver', { kind, dominant, target, choices: {} })
  }
  eject(id: string) {
    this.run('dbu.eject', { bond: this.getHoldingBondId(id) })
  }
  dealDamage(id: string, amount: number, attack = true) {
    this.run('dbu.damage', { id, amount, attack })
  }
  enterTransformation(id: string, name: string) {
    this.run('dbu.transform', { id, transformation: `transformation:${name}` })
  }
  inflictCondition(id: string, name: string, stacks = 1, until = 'removed') {
    this.run('dbu.condition', { id, condition: `condition:${name}`, stacks, until })
  }
  fuse(members: string[], method = 'potara', choices = {}) {
    return this.run('dbu.fuse', { method, members, choices, name: 'Fused', dance: false })
  }
  preview(
    dominant: string,
    targets: string[],
    kind: 'absorption' | 'possession' = 'absorption',
    turns = 4,
    choices = {},
  ) {
    return runQuery(this.campaign, 'dbu.preview', { request: { lab: 'take', kind, dominant, targets, turns, choices } })
  }
  /** Answers every pending prompt: declines it if possible, loses a contest, and otherwise takes the defaults. */
  resolvePrompts() {
    while (this.prompt) {
      if (this.prompt.decline) this.answerPrompt({ declined: true })
      else if (this.prompt.contest?.outcomes) this.declareLoss()
      else this.answerPrompt()
    }
  }
  /** Ends turns and resolves their prompts until the turn of character `id` starts. */
  advanceToTurn(id: string) {
    do {
      this.resolvePrompts()
      this.nextTurn()
    } while (this.encounter.turn !== id)
  }
}
