// The Maneuver that makes an attack is a subject of that attack's rolls and events.
import { beforeEach, expect, it } from 'vitest'
import { addStat, AttackTestDriver } from '../support/attacks'
import { createAutomatic, createPassive } from '../support/battle'

let driver: AttackTestDriver
beforeEach(() => void (driver = new AttackTestDriver()))

const drainLife = (event: string, subject: string, amount: number) =>
  createAutomatic(event, { when: [{ subject }], do: [{ op: 'lose', pool: 'life', amount }] })

/** +10 Strike and Wound for `subject`. Its use costs 1 Life, and a hit with it 10. */
const createEffects = (subject: string) => [
  { when: [{ is: 'attacking' }, { subject }], adjust: [addStat('strike', 10), addStat('wound', 10)] },
  drainLife('maneuverUsed', subject, 1),
  drainLife('hit', subject, 10),
]

/** Hits with the pending attack of character `id`. Returns its Strike and Wound bonuses, and the Life that `id` lost. */
function resolveHit(id: string) {
  if (!driver.prompt.contest) driver.answerPrompt()
  const [strike] = driver.getRollBonuses()
  driver.declareWin()
  return { strike, wound: driver.getRollBonuses()[0], lostLife: driver.getLostLife(id) }
}

const EXPECTED = { strike: 7 + 10, wound: 5 + 10, lostLife: 1 + 10 }

it('CMB-22: Exploit is a subject of its attack, and is used once', () => {
  const { ann, bo } = driver.startDuel([], createEffects('maneuver:exploit'))
  driver.run('dbu.energyCharge', { id: ann, foundation: 'energy' })
  driver.answerPrompt({ choices: { [`attack:${bo}`]: 'physical' } })
  expect(resolveHit(bo)).toEqual(EXPECTED)
})

it('ATK-6: Defend is a subject of a Cross Counter’s attack, and is used once', () => {
  const { ann, bo } = driver.startDuel([], createEffects('maneuver:defend'))
  driver.declare(ann, [bo])
  driver.chooseDefences({ [bo]: 'crossCounter' })
  driver.declareLoss()
  expect(resolveHit(bo)).toEqual(EXPECTED)
})

it('CMB-20: Reflect is a subject of the reflector’s Strike and hit, and not of the attacker’s Wound', () => {
  const effects = createEffects('maneuver:reflect')
  const { ann, bo } = driver.startDuel(effects, effects)
  driver.attack(ann, bo, { foundation: 'energy', defence: 'parry' })
  driver.declareLoss()
  driver.answerPrompt({ choices: { [`reflect:${bo}`]: ann } })
  expect(resolveHit(bo)).toEqual({ ...EXPECTED, wound: 5 })
})

it.each(['tail-attack', 'bite-attack', 'draining-attack'])(
  'MNV-5: %s is a subject of its attack, and is used once',
  (slug) => {
    const maneuverId = `maneuver:${slug}`
    const { ann, bo } = driver.startDuel([createPassive({ grant: maneuverId }), ...createEffects(maneuverId)])
    driver.run('dbu.useManeuver', { id: ann, maneuverId, targetId: bo })
    expect(resolveHit(ann)).toMatchObject({ strike: EXPECTED.strike, lostLife: EXPECTED.lostLife })
  },
)
