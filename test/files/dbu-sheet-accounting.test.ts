// Each value of a DBU-Sheet file is mapped, or kept in the notes and listed in the plan.
import { cloneDeep, get, set } from 'es-toolkit/compat'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { convertDbuSheet } from '@main/files/dbu-sheet/convert'
import { planImport } from '@main/files/import-plan'
import { readSource } from '@main/files/read'
import { createHandTypedFile, createHomebrew, createHomebrewFile, readSample } from '../support/dbu-sheet'

const KEPT_HEADING = 'Kept from DBU-Sheet'
const CANARY = 'canary7q'

const getNotes = ({ file }): string[] => [
  ...file.characters.map(({ notes }) => notes),
  ...file.entryNotes.map(({ text }) => text),
]
const getKeptText = (reading) =>
  getNotes(reading)
    .map((notes) => notes.split(KEPT_HEADING)[1])
    .join('\n')

function importJson(json) {
  const reading = readSource({ text: JSON.stringify(json) })
  return { reading, kept: getKeptText(reading), listed: planImport(reading, null).remarks.join('\n') }
}

describe('hand-typed entries', () => {
  it.each([
    [
      'a custom Talent',
      'Talent “Tea Ceremony” (not in the Library) — description: Calms a rival.; prerequisites: A teapot',
    ],
    ['notes on a trait', /Trait “Rubbery Body”.*notes: Only when warm/],
    ['notes on a condition', 'Condition “Shaken” — notes: Since the roar'],
    ['notes on a resource', /Resource “Revenge Point”.*notes: Spent at the dam/],
    [
      'notes on a quality',
      'Weapon “Needle pistol” › quality “Barbed” (not in the Library) — notes: Rusty hooks; slots: 2',
    ],
    ['an unknown Transformation', /Toffee Overdrive” \(not in the Library\).*stacks: 3\n.*Toffee Overdrive.*force: 2/],
    ['beast traits', /Wild Side.*Night Vision/],
    ['a Transformation’s beast traits', /Absorption.*Acid Spit/],
    ['what is equipped', 'Accessory “Monocle” (not in the Library) — equipped: yes'],
    ['the image address', 'Image address: https://example.com/vael.png'],
    ['a Perk’s source', 'Bonus Perk 1 — source: Gravity room training'],
    ['a flaw’s Skill rank', 'Flaw compensation — Brittle: skill rank'],
    ['the Multi Foundation', /Technique “Grudge Lance” \(uses the Physical Foundation.*foundation: multi/],
  ])('keeps and lists %s', (_, expected) => {
    const { kept, listed } = importJson(createHandTypedFile())
    expect(kept).toMatch(expected)
    expect(listed).toMatch(expected)
  })
})

it('lists only what it did not map, for an ordinary file', () => {
  expect(importJson(readSample('neo-tuffle-parasite')).reading.remarks).toEqual([])
})

it('keeps long text whole in the notes, and truncates it in the plan', () => {
  const json = readSample('majin')
  const description = 'camelCase stays. '.repeat(100).trim()
  json.payload.talents[0].description = description
  const { kept, listed } = importJson(json)
  expect(kept).toContain(description)
  expect(listed).toMatch(/Magic Blaster” — description: camelCase stays\..{90,120}…/)
})

it('reports a false that differs from the default', () => {
  const json = readSample('neo-tuffle-parasite')
  json.payload.customBuffs[1].target = 'hypeManeuver'
  expect(importJson(json).listed).toContain('“Switched off” (switched off)')
})

it('keeps two homebrew definitions that share an id, and one of two identical ones', () => {
  const first = createHomebrew('talent', 'Hard Candy')
  const { reading } = importJson({ dbu: 1, kind: 'homebrewSet', payload: [first, first, { ...first, name: 'Fudge' }] })
  expect(reading.file.entries.map(({ name }) => name)).toEqual(['Hard Candy', 'Fudge'])
})

describe('a canary value', () => {
  const original = createHomebrewFile()
  const listPaths = (value, path: string[] = []): string[][] => [
    path,
    ...(typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => listPaths(value[key], [...path, key]))
      : []),
  ]
  const getValue = (json, path: string[]) => (path.length > 0 ? get(json, path) : json)
  const findPaths = (predicate) => listPaths(original).filter((path) => predicate(getValue(original, path), path))
  const convertWith = (path: string[], value) => convertDbuSheet(set(cloneDeep(original), path, value))

  it('under an unknown key at any depth is kept and listed, or its record is refused by name', () => {
    const objectPaths = findPaths((value) => value?.constructor === Object)
    const key = fc.oneof(
      fc.constantFrom('__proto__', 'constructor', '31:0', 'a::b', ''),
      fc.stringMatching(/^x\w{0,8}$/),
    )
    const { wrapped } = fc.letrec((tie) => ({
      wrapped: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom<unknown>(CANARY, 73_519),
        fc.array(tie('wrapped'), { minLength: 1, maxLength: 1 }),
        fc
          .tuple(fc.constantFrom('name', 'notes', 'id', 'x'), tie('wrapped'))
          .map(([name, value]) => ({ [name]: value })),
      ),
    }))
    let acceptedCount = 0
    const property = fc.property(fc.constantFrom(...objectPaths), key, wrapped, (path, name, value) => {
      const json = cloneDeep(original)
      const parent = getValue(json, path)
      Object.defineProperty(parent, name, { value, enumerable: true })
      const canary = JSON.stringify(value).includes(CANARY) ? CANARY : '73519'
      let reading
      try {
        reading = convertDbuSheet(json)
      } catch (error) {
        // A record such as `attributePoints` has one type for all its values.
        return void expect(error.message).toMatch(/^Character 1 \(Dr\. Quincé Vael\) › /)
      }
      if (reading.skipped.length > 0) return void expect(reading.skipped[0]).toMatch(/^Homebrew \d+ \(.+\) › /)
      acceptedCount++
      expect(getKeptText(reading)).toContain(canary)
      expect(reading.remarks.join()).toContain(canary)
    })
    fc.assert(property, { seed: 13, numRuns: 300 })
    expect(acceptedCount).toBeGreaterThan(200)
  })

  it('in place of any text is in the result, and listed if it is only kept', () => {
    // The envelope's `kind` is validated, and an `id` is stored as its hash.
    const paths = findPaths((value, path) => typeof value === 'string' && path.at(-1) !== 'id' && path[0] !== 'kind')
    expect(paths.length).toBeGreaterThan(200)
    const lostPaths = paths.filter((path) => {
      const reading = convertWith(path, CANARY)
      const isStored = JSON.stringify(reading.file).toLowerCase().includes(CANARY)
      return !isStored || getKeptText(reading).includes(CANARY) !== reading.remarks.join().includes(CANARY)
    })
    // A record's name starts each of its remarks, so only its storage is checked.
    const isRecordName = (path: string[]) => /^(payload|homebrew\.\d+)\.name$/.test(path.join('.'))
    expect(lostPaths.filter((path) => !isRecordName(path)).map((path) => path.join('.'))).toEqual([])
    for (const path of paths.filter(isRecordName))
      expect(JSON.stringify(convertWith(path, CANARY).file)).toContain(CANARY)
  })

  it('in place of any number or flag changes the result', () => {
    const paths = findPaths((value, path) => ['number', 'boolean'].includes(typeof value) && path[0] !== 'dbu')
    expect(paths.length).toBeGreaterThan(100)
    const lostPaths = paths.filter((path) => {
      const values = typeof get(original, path) === 'number' ? [731, 732] : [true, false]
      const [first, second] = values.map((value) => JSON.stringify(convertWith(path, value).file))
      return first === second
    })
    expect(lostPaths.map((path) => path.join('.'))).toEqual([])
  })
})
