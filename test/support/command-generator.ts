// Runs seeded random commands against a campaign, for the property tests.
import { createGeneratedGear } from './gear'
import { sum } from 'es-toolkit'
import type { DbuReader } from '@main/rules/dbu/context'
import { getStats } from '@main/rules/dbu/derive/stats'
import { listOfferViews } from '@main/rules/dbu/sheet/effect-views'
import { getActivation, listResources } from '@main/rules/dbu/triggers/views'
import { UserError } from '@shared/errors'
import { COMMAND_TABLE, listCommandNames } from './commands/command-table'
import { TRANSFORMATION_SLUGS, type GeneratorContext } from './commands/generator-context'
import { DbuTestDriver, createTransformationPick, createApparel, createTechnique } from './dbu'
import { GemTestDriver } from './gems'
import { createSeededEnvironment } from './seeded-environment'

const RACE_SLUGS = ['majin', 'saiyan', 'namekian', 'neo-tuffle']
const FAVOR_FACTOR = 10
const WEIGHT_RESOLUTION = 1_000_000

export class CommandGenerator {
  readonly driver
  /** The six initial characters. The last of them is secret. */
  readonly characterIds: string[]
  private readonly rollDie

  constructor(
    readonly game: 'dbu' | 'gempire',
    seed: number,
  ) {
    this.rollDie = createSeededEnvironment(seed + 7).dice
    this.driver = game === 'dbu' ? new DbuTestDriver(seed) : new GemTestDriver(seed)
    this.driver.startSession(0, 'Tonight')
    this.characterIds = ['Ash', 'Birch', 'Cedar', 'Dill', 'Elm', 'Stowaway'].map((name) => this.addCharacter(name))
    this.driver.editCharacter(this.characterIds[5], (character) => (character.secret = true))
  }

  get reader() {
    return this.driver.campaign.createReader()
  }
  get roster(): string[] {
    return this.reader.source.listRosterIds(0, 100)
  }
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error('pick: items is empty.')
    return items[this.rollDie(items.length) - 1]
  }
  isOneIn(denominator: number) {
    return this.rollDie(denominator) === 1
  }

  /** Returns a command name and a payload that passes its schema. The rules may still refuse it. */
  generateCommand(favoredNames?: ReadonlySet<string>): [string, object] {
    const context = this.createContext()
    const names = listCommandNames(this.game)
    const weights = names.map((name) => {
      const { weight } = COMMAND_TABLE[name]
      return (typeof weight === 'number' ? weight : weight(context)) * (favoredNames?.has(name) ? FAVOR_FACTOR : 1)
    })
    let remainder = (sum(weights) * (this.rollDie(WEIGHT_RESOLUTION) - 1)) / WEIGHT_RESOLUTION
    const name = names[weights.findIndex((weight) => (remainder -= weight) < 0)]
    return [name, COMMAND_TABLE[name].createPayload(context)]
  }

  /** Runs `command`, one time in four with the override flag. Returns true if it was accepted. */
  runStep(command = this.generateCommand()): boolean {
    try {
      this.driver.campaign.runCommand(...command, this.isOneIn(4))
      return true
    } catch (error) {
      if (error instanceof UserError) return false
      throw error
    }
  }

  runSteps(stepCount: number) {
    for (let step = 0; step < stepCount; step++) this.runStep()
    return this
  }

  private createContext(): GeneratorContext {
    const { reader, roster } = this
    const { rows } = this.driver.campaign.store
    const entryKind = this.game === 'dbu' ? 'trait' : 'weapon'
    const runningEncounter = reader.encounter
    // Most commands refuse a held character, so those are picked less often.
    const unheldIds = roster.filter((id) => !reader.findHoldingBond(id))
    const pickCharacter = (excludedId?: string) => {
      const candidateIds = (this.isOneIn(5) ? roster : unheldIds).filter((id) => id !== excludedId)
      return this.pick(candidateIds.length > 0 ? candidateIds : this.characterIds)
    }
    const actor = runningEncounter?.turn && !this.isOneIn(3) ? runningEncounter.turn : pickCharacter()
    const dbuReader = reader as DbuReader
    return {
      game: this.game,
      pick: (items) => this.pick(items),
      isOneIn: (denominator) => this.isOneIn(denominator),
      actor,
      target: pickCharacter(this.isOneIn(20) ? undefined : actor),
      characters: rows.listRecords('characters'),
      activeBonds: rows.listRecords('bonds').filter(({ ended }) => !ended),
      libraryEntries: reader.listEntries(entryKind),
      homebrewEntries: rows.listRecords('entries').filter(({ kind }) => kind === entryKind),
      sessionIds: rows.listRecords('sessions').map(({ id }) => id),
      runningEncounter,
      preparedEncounter: rows.listRecords('encounters').find(({ status }) => status === 'prepared') ?? null,
      prompt: this.driver.prompt,
      listActivations: (id) =>
        getStats(dbuReader, id)
          .effects.listTriggers('activate')
          .map((owned) => ({ id: owned.id, ...getActivation(dbuReader, id, owned) })),
      listOffers: (id) => listOfferViews(dbuReader, id),
      listResources: (id) => listResources(dbuReader, id),
    }
  }

  private addCharacter(name: string) {
    if (this.game === 'gempire') {
      const weapons = [{ id: 'weapon:spear', abilities: [] }]
      return this.driver.addGem(name, this.pick(['ruby', 'ruby', 'jasper']), this.rollDie(9), { weapons })
    }
    const build = {
      race: this.pick(RACE_SLUGS),
      ...createGeneratedGear(createApparel(`${name}’s coat`, 'top', this.pick(['armor', 'combat']))),
      techniques: [createTechnique(`${name} Beam`, { ultimate: this.isOneIn(2) })],
      auras: [{ id: `${name} Glow`, name: `${name} Glow`, type: 'aura:sparking', parts: [], notes: '' }],
      transformations: [createTransformationPick(this.pick(TRANSFORMATION_SLUGS))],
    }
    const scores = Array.from({ length: 7 }, () => this.rollDie(12))
    return this.driver.addNpc(name, this.pick([3, 10, 15]), build, scores)
  }
}
