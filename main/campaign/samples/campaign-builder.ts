import type { CommandName, Commands } from '@shared/ipc'
import { computeEdits } from '@shared/patch'
import type { Character, GameData } from '@shared/records'
import type { Answer } from '@shared/rolls'
import type { Campaign } from '../campaign'

const WEEK_MS = 7 * 24 * 3_600_000

/** Builds a campaign through the real commands. */
export class CampaignBuilder<G extends GameData> {
  constructor(readonly campaign: Campaign) {}

  /** Returns the id of the record that the command created. */
  run<Name extends CommandName>(command: Name, payload: Commands[Name]): string {
    return this.campaign.runCommand(command, payload).created ?? ''
  }

  editCharacter(id: string, change: (character: Character<G>) => unknown): void {
    const before = this.campaign.createReader().getCharacter(id)
    const after = structuredClone(before)
    change(after as Character<G>)
    const edits = computeEdits(before, after)
    if (edits.length > 0) this.run('character.edit', { id, edits })
  }

  answerPrompt(answer: Answer = {}): string {
    return this.run('prompt.answer', { id: this.campaign.createReader().prompts[0]?.id ?? 'none', answer })
  }

  /** Answers with the faces of each roll in turn. */
  answerWithFaces(...faces: number[][]): string {
    return this.answerPrompt({ rolls: faces.map((each) => ({ faces: each })) })
  }

  startSession(weeksAgo: number, title: string, notes: string = ''): void {
    const date = new Date(Date.parse(this.campaign.environment.now()) - weeksAgo * WEEK_MS).toISOString().slice(0, 10)
    const id = this.run('session.start', { date })
    this.run('session.edit', {
      id,
      edits: [
        { path: ['title'], after: title },
        { path: ['notes'], after: notes },
      ],
    })
  }

  /** Each combatant is an id, an Initiative and a position. */
  startEncounter(name: string, combatants: [id: string, initiative: number, x: number, y: number][]): void {
    const encounter = this.run('encounter.create', { name, grid: { width: 14, height: 10 } })
    for (const [id, initiative, x, y] of combatants) {
      this.run('encounter.add', { encounter, id })
      this.run('encounter.move', { encounter, id, to: { x, y } })
      this.run('encounter.initiative', { encounter, id, initiative })
    }
    this.run('encounter.start', { id: encounter })
  }

  nextTurn(): void {
    const { round = 0, turn = null } = this.campaign.createReader().encounter ?? {}
    this.run('encounter.next', { round, turn })
  }

  getHoldingBondId(id: string): string {
    return this.campaign.createReader().findHoldingBond(id)?.id ?? 'none'
  }
}
