// The built-in traits, Talents, Transformations and abilities with only the effects that the release of format 1 gave them.
import { readFileSync } from 'node:fs'
import { once } from 'es-toolkit'
import { afterAll, beforeAll } from 'vitest'
import { GAMES } from '@main/campaign/games'
import { upgradeDbuEffects } from '@main/format/version-2/dbu-effects'
import { DBU_CORE_PACK } from '@main/library/dbu'
import { getFixturePath } from './temp-directory'

/** Replaces the core pack while the calling file's tests run. Test files share modules, so it is restored after. */
export function useReleasedTraitEffects() {
  const releasedEntries = JSON.parse(readFileSync(getFixturePath('formats/dbu-1-trait-effects.json'), 'utf8'))
  function restoreEffects(entry) {
    const released = releasedEntries[entry.id] ?? {}
    upgradeDbuEffects(released)
    const findEffects = (label: string, name: string) =>
      released.options?.find((group) => group.label === label)?.choices.find((each) => each.name === name)?.effects
    const options = entry.options?.map((group) => ({
      ...group,
      traitId: undefined,
      choices: group.choices.map((choice) => ({ ...choice, effects: findEffects(group.label, choice.name) })),
    }))
    return { ...entry, effects: released.effects, toggles: released.toggles, traits: released.traits, options }
  }
  const chunks = DBU_CORE_PACK.chunks.map((chunk) =>
    ['trait', 'talent', 'transformation', 'ability'].includes(chunk.kind)
      ? { ...chunk, loadEntries: once(() => chunk.loadEntries().map(restoreEffects)) }
      : chunk,
  )
  const currentGame = GAMES.dbu
  beforeAll(() => {
    GAMES.dbu = { ...currentGame, packs: [{ ...DBU_CORE_PACK, chunks }] }
  })
  afterAll(() => {
    GAMES.dbu = currentGame
  })
}
