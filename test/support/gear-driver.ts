import { EffectTestDriver } from './effects'

export class GearTestDriver extends EffectTestDriver {
  /** Starts round 1 on the turn of Ann, who has `build`. Bo has `rivalBuild`. */
  startFight(build: object, rivalBuild: object = {}) {
    const [ann, bo] = [this.addNpc('Ann', 10, build), this.addNpc('Bo', 10, rivalBuild)]
    this.startGridlessEncounter(ann, bo)
    return { ann, bo }
  }
  /** The sheet of a new level-10 character who has `build`. */
  createSheet(build: object) {
    return this.getSheet(this.addNpc('Cy', 10, build))
  }
  listGearWarnings(build: object) {
    return this.createSheet(build)
      .warnings.filter(({ step }) => step === 'apparel')
      .map(({ text }) => text)
  }
  wieldWeapon(id: string, gearId: string, isWielded: boolean, replacedId?: string) {
    this.run('dbu.wieldWeapon', { id, gearId, isWielded, ...(replacedId && { replacedId }) })
  }
  wearApparel(id: string, gearId: string, isWorn: boolean) {
    this.run('dbu.wearApparel', { id, gearId, isWorn })
  }
  getBreakValues(id: string) {
    return Object.fromEntries(this.getSheet(id).apparel.map(({ name, breakValue }) => [name, breakValue]))
  }
}
