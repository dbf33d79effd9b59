// Effects on the sheet and in the Library. A level-10 character has Tier 3.
import { beforeEach, describe, expect, it } from 'vitest'
import { DbuTestDriver, createTechnique, createTransformationPick } from '../support/dbu'

let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))

const SOAK = [{ stats: ['soak'], amount: 1, scale: 'T' }]
const saveEntry = (entry: object) => driver.run('entry.save', { entry })
const saveTrait = (name: string, ...effects: object[]) =>
  saveEntry({
    kind: 'trait',
    tier: 'secondary',
    name,
    effects: effects.map((effect, index) => ({ id: `${index + 1}`, ...effect })),
  })
const addWithTraits = (name: string, ...ids: string[]) => driver.addNpc(name, 10, { traits: ids.map((id) => ({ id })) })
const setCondition = (id: string, name: string, stacks = 1) =>
  driver.run('dbu.condition', { id, condition: `condition:${name}`, stacks, until: 'removed' })
const findEffect = (id: string, effectId: string) =>
  driver
    .getSheet(id)
    .traits.flatMap(({ effects }) => effects)
    .find((effect) => effect.id === effectId)
const listReasons = (id: string) =>
  driver.getSheet(id).traits.flatMap(({ effects }) => effects.map((each) => each.inactiveReason))

describe('a Saiyan’s sheet', () => {
  let kale: string
  beforeEach(() => {
    const options = { 'trait:saiyan:saiyan-heritage': { option: ['tailed'] } }
    kale = driver.addNpc('Kale', 8, { race: 'saiyan', options }, [5, 11, 7, 2, 5, 1, 3])
  })

  it('has her numbers in the text, and says which test fails', () => {
    expect(findEffect(kale, 'trait:saiyan:powerful-physique#1')).toMatchObject({
      text: '+3 Soak (¼ of Force Modifier 11, rounded up)',
      automation: 'automated',
      inactiveReason: null,
    })
    expect(findEffect(kale, 'trait:saiyan:powerful-physique#2')?.inactiveReason).toBe(
      'Only while you have at least 2 stacks of Power',
    )
    setCondition(kale, 'power', 2)
    expect(findEffect(kale, 'trait:saiyan:powerful-physique#2')?.inactiveReason).toBeNull()
    expect(findEffect(kale, 'trait:saiyan:powerful-physique#1')?.text).toBe(
      '+4 Soak (¼ of Force Modifier 13, rounded up)',
    )
  })

  it('has the uses and mode of a trigger, and the activation of a button', () => {
    expect(findEffect(kale, 'trait:saiyan:powerful-physique#3')).toMatchObject({
      inactiveReason: null,
      uses: [{ scope: 'round', left: 1, max: 1 }],
      mode: 'ask',
      activation: null,
    })
    expect(findEffect(kale, 'trait:saiyan:saiyan-heritage#tailed-4')).toMatchObject({
      heading: 'Tailed',
      mode: null,
      activation: { blockedReason: null },
    })
  })

  it('has her switch, the Transformation that her option grants, and her racial saves', () => {
    const { toggles, transformations, racialSaves } = driver.getSheet(kale)
    expect(toggles).toEqual([
      { key: 'trait:saiyan:saiyan-heritage/tail-lost', label: 'Saiyan Heritage: Tail lost', on: false },
    ])
    expect(transformations).toMatchObject([
      { id: 'transformation:oozaru', grantedBy: 'Saiyan Heritage', isPartial: false },
    ])
    expect(racialSaves.toSorted()).toEqual(['cognitive', 'corporeal'])
  })

  it('has her resources with their effects', () => {
    const findWoundPart = () => driver.getSheet(kale).resources.find(({ id }) => id === 'resource:battle-born-wound')
    expect(findWoundPart()).toMatchObject({
      stacks: 0,
      max: 2,
      effects: [{ inactiveReason: 'Only while you have Battle Born (Wound)' }],
    })
    driver.run('dbu.setResource', { id: kale, resourceId: 'resource:battle-born-wound', stacks: 2 })
    expect(findWoundPart()?.effects).toMatchObject([
      { text: '+4 Wound (1 × Tier 2 for each stack, now 2)', inactiveReason: null },
    ])
  })
})

describe('the reason that an effect is inactive', () => {
  it('is absent for a passive that depends on a roll, unless another of its tests fails', () => {
    const trait = saveTrait(
      'Guarded',
      { when: [{ is: 'attacked' }], adjust: SOAK },
      { when: [{ is: 'attacked' }, { is: 'inForm' }], adjust: SOAK },
    )
    expect(listReasons(addWithTraits('Bo', trait))).toEqual([null, 'Only while in a Form'])
  })

  it('names the source of an override or of an ignored condition', () => {
    const tough = saveTrait('Tough', { adjust: SOAK })
    const id = addWithTraits(
      'Bo',
      tough,
      saveTrait('Soft', { adjust: [{ override: `${tough}#1` }, { ignore: 'condition:shaken' }] }),
    )
    setCondition(id, 'shaken')
    expect(listReasons(id)).toEqual(['Turned off by Soft', null])
    expect(driver.getSheet(id).conditions[0].effects[0].inactiveReason).toBe('Ignored because of Soft')
  })

  it('OSF-8 is given for a borrowed effect on Technique Points, and for no other', () => {
    const trait = saveTrait('Studious', { adjust: [{ stats: ['tp'], amount: 3 }] }, { adjust: SOAK })
    const [gorm, lio] = [driver.addNpc('Gorm'), addWithTraits('Lio', trait)]
    driver.run('dbu.take', {
      kind: 'absorption',
      dominant: gorm,
      targets: [lio],
      choices: { [`${lio} trait0`]: trait },
      fight: false,
    })
    expect(listReasons(gorm)).toEqual(['Borrowed, so ignored (OSF-8)', null])
    expect(listReasons(lio)).toEqual([null, null])
    expect(driver.getSheet(gorm).traits[0]).toMatchObject({ from: { name: 'Lio' }, areOptionsLocked: true })
  })
})

describe('a Transformation', () => {
  it('TRF-1 TRF-4 has its bonus, traits, sub-traits and Aspects, each with the reason that it is off', () => {
    const transformation = saveEntry({
      ...{
        kind: 'transformation',
        name: 'Stone',
        type: 'alternate-form',
        requires: { kind: 'any' },
        tier: 1,
        masteries: 1,
      },
      amb: { FO: { amount: 1, scale: 'T' }, TE: { amount: 1, scale: 'T' } },
      aspects: [{ id: 'aspect:natural' }, { id: 'aspect:enhanced-save', of: ['morale'] }],
      effects: [
        { id: '1', adjust: SOAK },
        { id: '2', adjust: SOAK, permanent: true },
      ],
      traits: [{ name: 'Granite', by: 'mastery', at: 1, effects: [{ id: '3', adjust: SOAK }] }],
    })
    const id = driver.addNpc('Bo', 10, { transformations: [{ id: transformation }] })
    const listRows = () =>
      driver
        .findTransformation(id, 'Stone')!
        .effects.filter(({ heading }) => heading !== 'Aspect: Natural')
        .map(({ heading, inactiveReason }) => [heading, inactiveReason])
    const createRows = (offReason: string | null) => [
      ['Attribute Modifier Bonus', offReason],
      [undefined, offReason],
      [undefined, null],
      ['Granite', 'Needs Mastery 1'],
      ['Aspect: Enhanced Save', offReason],
    ]
    expect(listRows()).toEqual(createRows('Stone is off'))
    driver.run('dbu.transform', { id, transformation })
    expect(listRows()).toEqual(createRows(null))
    const { effects, subTraits, isPartial } = driver.findTransformation(id, 'Stone')!
    expect(effects[0].text).toBe('+3 Force and Tenacity Modifiers (1 × Tier 3)')
    expect([subTraits, isPartial]).toEqual([[{ name: 'Granite', lockedReason: 'Needs Mastery 1' }], false])
  })

  it('has the Attribute Modifier Bonus of its Grade', () => {
    const id = driver.addNpc('Bo', 10, { transformations: [createTransformationPick('kaioken', { grade: 3 })] })
    expect(driver.findTransformation(id, 'Kaioken')?.effects[0].text).toBe(
      '+6 Agility, Force and Magic Modifiers (2 × Tier 3)',
    )
  })
})

it('a condition’s summary is the text of its effects, and a State is marked', () => {
  const id = driver.addNpc('Bo')
  for (const name of ['drained', 'raging']) setCondition(id, name)
  expect(driver.getSheet(id).conditions).toMatchObject([
    { name: 'Drained', isState: false, summary: 'Halves Surgency; +6 to the Ki cost of attacks (2 × Tier 3)' },
    { name: 'Raging', isState: true },
  ])
})

it('a timed adjustment has its text and its end', () => {
  const id = driver.addNpc('Bo')
  driver.startGridlessEncounter(id)
  driver.run('dbu.addTimedBonus', { id, label: 'Cover', stat: 'dodge', amount: 2, scale: 'flat', until: 'round' })
  expect(driver.getSheet(id).timedAdjustments).toEqual([
    { id: expect.any(String), label: 'Cover', text: '+2 Dodge', until: 'until the round ends' },
  ])
})

it('a Ki cost in the text does not grow with a Breakthrough', () => {
  const id = driver.addNpc('Bo')
  driver.editCharacter(id, ({ state }) => void (state.breakthrough = 1))
  setCondition(id, 'drained')
  expect(driver.getSheet(id).conditions[0].summary).toContain('+6 to the Ki cost of attacks (2 × base Tier 3)')
})

it('a technique’s TP has its owner’s discount', () => {
  const id = addWithTraits('Bo', saveTrait('Thrifty', { adjust: [{ stats: ['tp-cost.signature'], amount: -2 }] }))
  driver.editBuild(id, { techniques: [createTechnique('Ray')] })
  expect(driver.getSheet(id).techniques[0].tp.total).toBe(8 - 2)
})

it('a homebrew effect’s text follows the renaming of an entry that it refers to', () => {
  const talent = saveEntry({ kind: 'talent', name: 'Old' })
  const id = addWithTraits('Bo', saveTrait('Gifted', { adjust: [{ grant: talent }] }))
  expect(driver.getSheet(id).traits[0].effects[0].text).toBe('Grants the Talent Old')
  driver.run('entry.save', { id: talent, entry: { kind: 'talent', name: 'New' } })
  expect(driver.getSheet(id)).toMatchObject({
    traits: [{ effects: [{ text: 'Grants the Talent New' }] }],
    talents: [{ name: 'New', grantedBy: 'Gifted' }],
  })
})

describe('the Library', () => {
  it('lists an entry’s effects under its options', () => {
    const { groups, isPartial } = driver.runQuery('dbu.describeEntry', { id: 'trait:saiyan:saiyan-heritage' })
    expect(groups.map(({ heading }) => heading)).toEqual([null, 'Option: Tailed', 'Option: Tailless'])
    expect(groups[2].effects).toEqual([
      {
        id: 'trait:saiyan:saiyan-heritage#tailless-1',
        automation: 'automated',
        text: 'While in a Form or an Enhancement: +1(T) Wound and Soak',
      },
    ])
    expect(isPartial).toBe(false)
  })

  it.each(['transformation:ultra-ego', 'aura:burning', 'trait:majin:goop-throw:older'])(
    'says that the rulebook has more for %s',
    (id) => {
      expect(driver.runQuery('dbu.describeEntry', { id }).isPartial).toBe(true)
    },
  )

  it('previews an unsaved entry, with the cause for which an effect is invalid', () => {
    const effects = [
      { id: '1', adjust: SOAK },
      { id: '2', adjust: [{ stats: ['might'], amount: 1, per: ['soak'] }] },
    ]
    expect(
      driver.runQuery('dbu.previewEntry', { entry: { id: 'draft', kind: 'talent', name: 'Draft', effects } }),
    ).toEqual([
      { id: 'draft#1', text: '+1(T) Soak', automation: 'automated', error: null },
      {
        id: 'draft#2',
        text: 'Adds your Soak to Might',
        automation: 'automated',
        error: expect.stringMatching(/^Might cannot depend on Soak/),
      },
    ])
  })
})
