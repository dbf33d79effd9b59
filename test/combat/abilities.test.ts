// Unique Abilities in play and in the builder. A fighter has Tier 3, 158 Ki and 3 Actions.
import { expect, it } from 'vitest'
import { listOfferViews } from '@main/rules/dbu/sheet/effect-views'
import { AttackTestDriver } from '../support/attacks'
import { captureFailure } from '../support/campaign-driver'

function startWithAbility(name: string, options: object = {}, more: object = {}) {
  const driver = new AttackTestDriver()
  const abilityId = `ability:${name}`
  const build = { abilities: [{ id: abilityId, ...more }], options: { [abilityId]: options } }
  const { ann, bo } = driver.startDuel([], [], build)
  driver.setSides([ann], [bo])
  return { driver, ann, bo, getSheet: () => driver.runQuery('dbu.sheet', { id: ann }) }
}

it('MNV-8: a Standard ability takes its Actions and Ki, once a round', () => {
  const { driver, ann } = startWithAbility('false-courage')
  driver.activateEffect(ann, 'false-courage#1')
  // 4(bT) Ki gives 2(T) Soak and −1(T) to Combat Rolls.
  expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([2, 12])
  expect([driver.getStats(ann).soak.total, driver.getStats(ann).dodge.total]).toEqual([5 + 6, 5 - 3])
  expect(captureFailure(() => driver.activateEffect(ann, 'false-courage#1')).message).toBe(
    'Ann has already used False Courage this round.',
  )
})

it('offers a Counter ability on its event, and chains its Advancement', () => {
  const { driver, ann, bo } = startWithAbility('afterimage-technique', { advancements: ['wild-sense'] })
  driver.nextTurn()
  driver.attack(bo, ann)
  expect(listOfferViews(driver.campaign.createReader(), ann)[0].text).toMatch(/^Costs 1 Counter Action, 6 Ki\./)
  driver.takeOffer(ann, '#1')
  expect(driver.prompt.contest.opponents[0].bonus.total).toBe(5 + 6)
  expect(driver.getSpentKi(ann)).toBe(6)
  driver.answerWithTotals(1, 20)
  expect(listOfferViews(driver.campaign.createReader(), ann).map(({ id }) => id.split('#')[1])).toEqual([
    '2',
    'wild-sense-1',
  ])
})

it('runs the second Clash of an ability after its first is won', () => {
  const { driver, ann, bo } = startWithAbility('binding')
  driver.activateEffect(ann, 'binding#1', bo)
  driver.declareWin()
  expect(driver.prompt.title).toMatch(/Might against .* Might/)
  driver.declareWin()
  expect([...driver.getStats(bo).conditions.keys()]).toEqual(['condition:pinned'])
})

it('multiplies a variable cost by the Actions spent', () => {
  const { driver, ann, bo } = startWithAbility('explosion-sorcery')
  driver.run('dbu.useEffect', { id: ann, effectId: 'ability:explosion-sorcery#1', variant: '2', targetId: bo })
  expect([driver.getActions(ann), driver.getSpentKi(ann)]).toEqual([1, 2 * 18])
})

it('MIN-8: a Minion cannot use a Non-Minion ability', () => {
  const { driver, ann, bo } = startWithAbility('mind-control')
  driver.run('dbu.setRole', { id: ann, role: { minionKind: 'ordinary', masterId: null } })
  expect(captureFailure(() => driver.activateEffect(ann, 'mind-control#1', bo)).message).toMatch(/A Minion cannot/)
})

it.each([
  ['barrier', { advancements: ['efficient-barrier'] }, 15 + 5, 30 - 6],
  ['time-freeze', { restrictions: ['pained-time', 'limited-time-freeze', 'difficult-time-freeze'] }, 40 / 2, 42],
])('MNV-8: prices %s with its Advancements and Restrictions', (name, options, tp, kp) => {
  const [ability] = startWithAbility(name, options).getSheet().abilities
  expect([ability.tp.total, ability.kp.total]).toEqual([tp, kp])
})

it('MNV-8: warns of an Advancement that a Restriction locks, and charges for those of a free ability', () => {
  const options = { advancements: ['energy-web'], restrictions: ['weak-hold'] }
  const { warnings, tpSpent } = startWithAbility('binding', options, { free: true }).getSheet()
  expect(warnings.map(({ text }) => text)).toContain('Binding: Weak Hold rules out Energy Web.')
  expect(tpSpent.total).toBe(10)
})
