// Checks of every built-in passive effect.
import { pick } from 'es-toolkit'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { loadDbuEntries } from '@main/library/dbu'
import { EffectIndex } from '@main/rules/dbu/effects/effect-index'
import { getEffectErrors } from '@main/rules/dbu/effects/entry-effects'
import { evaluatePredicate } from '@main/rules/dbu/effects/evaluate'
import { ATTRIBUTES } from '@shared/dbu/constants'
import { listExpressions, listTests } from '@shared/dbu/effects/traverse'
import { listAllEffects } from '@shared/dbu/entries'
import { DbuTestDriver } from '../support/dbu'

const entries = loadDbuEntries()

it('every built-in effect is valid', () => {
  expect(
    entries.flatMap((entry) => [...getEffectErrors(entry)].map(([{ id }, error]) => `${entry.id}#${id}: ${error}`)),
  ).toEqual([])
})

it.each(['trait', 'talent', 'ability', 'transformation'])(
  'adding each %s with all its options, and removing it, restores the sheet',
  (kind) => {
    const driver = new DbuTestDriver()
    const id = driver.addNpc('Bo', 12, { race: 'earthling' })
    const expected = driver.getSheet(id)
    const original = driver.campaign.createReader().getCharacter(id)
    for (const entry of entries.filter((each) => each.kind === kind && each.race !== 'race:earthling')) {
      const picks = Object.fromEntries(
        (entry.options ?? []).map((group) => [group.id, group.choices.map((choice) => choice.id)]),
      )
      const fields = {
        trait: { traits: [{ id: entry.id }] },
        talent: { levels: { 0: { talents: [entry.id] } } },
        ability: { abilities: [{ id: entry.id }] },
        transformation: { transformations: [{ id: entry.id, mastery: entry.masteries, stacks: entry.maxStacks }] },
      }[kind]
      driver.editBuild(id, { ...fields, options: { [entry.id]: picks } })
      const isEntered = kind === 'transformation' && entry.type !== 'manifested-power'
      if (isEntered) driver.campaign.runCommand('dbu.transform', { id, transformation: entry.id }, true)
      expect(JSON.stringify(driver.getSheet(id)), entry.id).toContain(`"${entry.id}"`)
      if (isEntered) driver.campaign.undo()
      driver.editBuild(id, pick(original.build, [...Object.keys(fields), 'options']))
      expect(driver.getSheet(id), entry.id).toEqual(expected)
    }
  },
)

it('the order of traits, Talents and Awakenings changes no total', () => {
  const driver = new DbuTestDriver()
  const listTotals = (value) =>
    Object.entries(value).flatMap(([key, item]) => (typeof item?.total === 'number' ? `${key} ${item.total}` : []))
  for (let offset = 0; offset < 20; offset++) {
    const picks = entries.filter(({ countsAs }, index) => index % 20 === offset && !countsAs)
    const [forward, backward] = [picks, picks.toReversed()].map((order) => {
      const listRefs = (predicate) => order.filter(predicate).map(({ id }) => ({ id }))
      const build = {
        traits: listRefs(({ kind }) => kind === 'trait'),
        transformations: listRefs(({ type }) => type === 'manifested-power'),
        levels: { 0: { talents: listRefs(({ kind }) => kind === 'talent').map(({ id }) => id) } },
      }
      return driver.getSheet(driver.addNpc('Bo', 12, build))
    })
    expect(listTotals(backward)).toEqual(listTotals(forward))
  }
})

/** A character and a situation in which each leaf test of `effect` holds or not, according to the bits of `mask`. */
// Without `mask`, every test is satisfied unless it is negated.
function createContext(entry, effect, mask?: number, comparedValue = 100_000) {
  const quantities = [
    ...listExpressions(effect),
    ...listTests(effect.when).flatMap((test) => test.atLeast ?? []),
  ].flatMap(({ per = [], times = [] }) => [per, times].flat())
  const values = new Map(['level', 'baseTier', 'tier', ...quantities].map((quantity) => [quantity, 20]))
  const otherValues = new Map(quantities.map((quantity) => [quantity, quantity === 'tier' ? 1 : 20]))
  const other = { values: otherValues, facts: {}, entries: new Map(), ranks: {}, toggles: [], marks: {} }
  const situation = {
    facts: [],
    otherId: 'other',
    other,
    subjectIds: [],
    values: {},
    roll: undefined,
    effectId: undefined,
  }
  const scope = { values, facts: {}, entries: new Map(), ranks: {}, toggles: [], marks: {}, situation }
  const source = {
    entry,
    label: entry.name,
    stacks: 2,
    isPrimary: false,
    isAttached: false,
    transformation: { id: 'form', grade: 2, stage: 2, mastery: 2, isMastered: false },
  }
  values.set('amb.AG form', 20)
  if (quantities.includes('sizeDifference')) values.set('size', 4)
  for (const attribute of ATTRIBUTES) values.set(`score.${attribute}`, 10)
  const negatedTests = listTests(listTests(effect.when).flatMap((test) => test.not ?? []))
  const otherTests = listTests(listTests(effect.when).flatMap((test) => test.other ?? []))
  listTests(effect.when).forEach((test, index) => {
    const target = otherTests.includes(test) ? other : scope
    if (mask === undefined && negatedTests.includes(test)) {
      if (test.value === 'mastery') source.transformation.mastery = test.min - 1
      if (test.highest) target.values.set(`score.${test.highest[0]}`, 1)
      return
    }
    if (mask !== undefined && !((mask >> (index % 30)) & 1)) return
    if (test.is) target.facts[test.is] = true
    if (test.is === 'primaryTrait') source.isPrimary = true
    if (test.is === 'thisTransformation') situation.subjectIds.push('form')
    if (test.is === 'thisWeapon') source.isAttached = true
    if (test.is === 'originalMastered') source.transformation.isOriginalMastered = true
    if (test.is === 'mastered') source.transformation.isMastered = true
    if (test.value) target.values.set(test.value, test.max ?? Math.max(test.min, 20))
    if (test.compare) target.values.set(test.compare, comparedValue)
    if (['grade', 'stage', 'mastery'].includes(test.value)) source.transformation[test.value] = test.min ?? test.max
    if (test.value?.endsWith('Difference')) {
      const quantity = test.value.replace('Difference', '')
      other.values.set(quantity, (values.get(quantity) ?? 0) - (test.min ?? test.max))
    }
    if (test.value === 'stacks') source.stacks = test.min ?? test.max
    if (test.has) target.entries.set(test.has, [...(target.entries.get(test.has) ?? []), test.option])
    if (test.toggle) scope.toggles.push(`${entry.id}/${test.toggle}`)
    if (test.highest) target.values.set(`score.${test.highest[0]}`, 30)
    if (test.marked) scope.marks[test.marked] = 'other'
    if (test.subject) situation.subjectIds.push(test.subject)
    if (test.effect) situation.effectId = test.effect
    if (test.roll?.[0] === 'grapple') situation.subjectIds.push('maneuver:grapple')
    if (test.roll) [situation.roll, situation.facts] = [test.roll[0].replace(/combat|grapple/, 'strike'), ['clash']]
  })
  situation.values = Object.fromEntries(values)
  return { scope, source }
}

function hasResult(index: EffectIndex, adjustment): boolean {
  const { stats, part, die } = adjustment
  if (part) return index.getPartTerms(part, stats).some(({ amount }) => amount !== 0)
  if (die) return index.getDice(stats).length > 0
  if (stats)
    return stats.every((stat) =>
      [-1000, 1000].some((amount) => index.compute([{ label: '', amount }], stat).total !== amount),
    )
  if (adjustment.flag) return index.hasFlag(adjustment.flag)
  if (adjustment.racialSave) return index.hasRacialSave(adjustment.racialSave)
  if (adjustment.immune) return Boolean(index.findImmunity(adjustment.immune))
  if (adjustment.maxOf) return index.getMaxStacksBonus(adjustment.maxOf) !== 0
  if (adjustment.area ?? adjustment.damageAttribute)
    return index.listRules(adjustment.area ? 'area' : 'damageAttribute').length > 0
  const { grant, ignore, override, attach, favor, aspect } = adjustment
  const [targetId, localId] = (grant ?? ignore ?? override ?? attach ?? favor ?? aspect).split('#')
  const target = entries.find(({ id }) => id === targetId)
  return Boolean(target) && (!localId || listAllEffects(target).some(({ id }) => id === localId))
}

it('every predicate can hold, and each adjustment of a passive then has a result', () => {
  const masks = [undefined, -1, 0, ...fc.sample(fc.noBias(fc.integer()), { seed: 2027, numRuns: 300 })]
  const failures = entries.flatMap((entry) =>
    listAllEffects(entry).flatMap((effect) => {
      const isEffective = masks.some((mask, index) => {
        // Some predicates bound a quantity on both sides.
        const { scope, source } = createContext(entry, effect, mask, index % 2 ? index % 60 : undefined)
        if (!evaluatePredicate(scope, source, effect.when)) return false
        if (effect.on) return true
        return (effect.adjust ?? []).every((adjustment) =>
          hasResult(
            new EffectIndex(
              [{ id: effect.id, effect: { ...effect, affects: undefined, adjust: [adjustment] }, source }],
              scope,
            ),
            adjustment,
          ),
        )
      })
      return isEffective ? [] : `${entry.id}#${effect.id}`
    }),
  )
  expect(failures).toEqual([])
})
