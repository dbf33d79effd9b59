import { runQuery } from '@main/campaign/queries'
import type { Gempire } from '@shared/gempire/character'
import { CampaignTestDriver } from './campaign-driver'

export class GemTestDriver extends CampaignTestDriver<Gempire> {
  constructor(seed = 1) {
    super('gempire', seed)
  }

  /** The example Ruby, Amethyst and Jasper have the Base Health and melee damage of the worked example. */
  addGem(name: string, gemstone = 'ruby', SPR = 0, build: object = {}) {
    const id = this.run('gem.create', { name, gemstone: `gemstone:${gemstone}`, era: 1 })
    this.editCharacter(id, (gem) =>
      Object.assign(gem.build, { ranks: { ...gem.build.ranks, SPR }, unlocks: { homo: true, hetero: true } }, build),
    )
    return id
  }
  addExampleGems() {
    return [this.addGem('Ruby'), this.addGem('Amethyst', 'amethyst'), this.addGem('Jasper', 'jasper')]
  }
  getSheet(id: string) {
    return runQuery(this.campaign, 'gem.sheet', { id })
  }
  preview(parts: string[], overrides = {}) {
    return runQuery(this.campaign, 'gem.preview', { parts, unwilling: [], weapons: [], ...overrides })
  }
  attemptFusion(parts: string[], overrides = {}) {
    const [first] = parts
    this.run('gem.fuse', {
      parts,
      unwilling: [],
      instigator: this.getSheet(first).fusion?.components[0].id ?? first,
      name: '',
      ...overrides,
    })
  }
  fuse(parts: string[], overrides = {}) {
    this.attemptFusion(parts, overrides)
    return this.declareWin()
  }
  reduceHpTo(id: string, hp: number) {
    this.run('gem.damage', { id, amount: this.getSheet(id).hp - hp })
  }
  leave(id: string, consent = true) {
    this.run('gem.leave', { id, consent })
  }
}
