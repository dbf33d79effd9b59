import type { Apparel, Build, Dbu, Technique } from '@shared/dbu/character'
import { ATTRIBUTES, type Skill } from '@shared/dbu/constants'
import type { Campaign } from '../campaign'
import { CampaignBuilder } from './campaign-builder'

const createApparel = (name: string, category: Apparel['category'], craftsmanship: number): Apparel[] => [
  { id: name, name, category, craftsmanship, layer: 'top', breakValue: 3, notes: '' },
]
const createTechniques = (
  name: string,
  foundation: Technique['foundation'],
  profile: string,
  advantage: string,
): Technique[] => [
  {
    id: name,
    name,
    ultimate: false,
    foundation,
    profile: `profile:${profile}`,
    parts: [{ id: `advantage:${advantage}`, rank: 1 }],
    notes: '',
  },
]
const createTransformationPicks = (...names: string[]): Build['transformations'] =>
  names.map((name) => ({ id: `transformation:${name}` }))
const createAwards = (ranks: Partial<Record<Skill, number>>, ...talents: string[]): Build['levels'] => ({
  0: { ranks, talents: talents.map((name) => `talent:${name}`) },
})

export function buildDbuSample(campaign: Campaign): void {
  const builder = new CampaignBuilder<Dbu>(campaign)
  function addCharacter(
    name: string,
    tag: string,
    race: string,
    level: number,
    scoreValues: number[],
    build: Partial<Build>,
    notes: string,
  ): string {
    const scores = Object.fromEntries(ATTRIBUTES.map((key, index) => [key, scoreValues[index]])) as NonNullable<
      Build['typedScores']
    >
    const id = builder.run('dbu.create', { name, race: `race:${race}`, level, scores })
    builder.editCharacter(id, (character) =>
      Object.assign(character, { tags: [tag], notes, build: { ...character.build, ...build } }),
    )
    return id
  }

  const tarro = addCharacter(
    'Tarro',
    'Party',
    'saiyan',
    10,
    [9, 12, 9, 2, 8, 1, 4],
    {
      levels: createAwards({ flight: 3, intimidation: 2, survival: 2 }, 'iron-fist', 'resilience'),
      transformations: createTransformationPicks('zenkai', 'super-saiyan-1', 'oozaru', 'kaioken'),
      options: {
        'trait:saiyan:saiyan-heritage': { option: ['tailed'] },
        'transformation:super-saiyan-1': { 's-cells': ['super-sturdy'] },
      },
      techniques: createTechniques('Root Cellar Cannon', 'energy', 'beam', 'power-shot'),
      apparel: createApparel('Dented scout armor', 'armor', 3),
    },
    'Came for the tournament, stayed for the food.',
  )
  const ocarin = addCharacter(
    'Ocarin',
    'Party',
    'namekian',
    10,
    [7, 4, 10, 6, 11, 10, 5],
    {
      subrace: 'dragon-clan',
      levels: createAwards({ medicine: 3, clairvoyance: 3, 'use-magic': 3 }, 'magic-blaster'),
      techniques: createTechniques('Stillwater Lance', 'magic', 'elemental-water', 'accurate'),
      abilities: [{ id: 'ability:barrier' }],
    },
    'The village healer, and the only one with a plan.',
  )
  const juniper = addCharacter(
    'Juniper Vale',
    'Party',
    'earthling',
    9,
    [10, 8, 6, 7, 9, 2, 6],
    {
      levels: createAwards({ acrobatics: 3, stealth: 3, 'knowledge.science': 2, performance: 2 }, 'agile-warrior'),
      transformations: createTransformationPicks('kaioken'),
      techniques: createTechniques('Kite String Kick', 'physical', 'blitz', 'knockback'),
      auras: [{ id: 'Tailwind', name: 'Tailwind', type: 'aura:sparking', parts: [], notes: '' }],
      apparel: createApparel('Courier’s jacket', 'combat', 3),
    },
    'A courier who has never once been late.',
  )
  const nougat = addCharacter(
    'Majin Nougat',
    'Villain',
    'majin',
    14,
    [9, 8, 12, 2, 9, 12, 7],
    {
      traits: ['assimilation:older', 'elastic-tentacle', 'majin-malice', 'bouncy-physique'].map((name) => ({
        id: `trait:majin:${name}`,
      })),
      transformations: createTransformationPicks('kaioken'),
      techniques: createTechniques('Caramel Flood', 'magic', 'elemental-fire', 'homing'),
    },
    'Collects interesting people.',
  )
  const sorrel = addCharacter(
    'Captain Sorrel',
    'Ally',
    'saiyan',
    8,
    [7, 10, 8, 3, 6, 1, 7],
    {
      levels: createAwards({ pilot: 3, persuasion: 2 }),
      transformations: createTransformationPicks('oozaru', 'super-saiyan-1'),
      apparel: createApparel('Harbour guard’s greatcoat', 'combat', 2),
    },
    'Head of the harbour guard.',
  )
  const vesper = addCharacter(
    'Doctor Vesper',
    'Villain',
    'neo-tuffle',
    11,
    [8, 3, 7, 12, 11, 4, 6],
    { subrace: 'parasite', size: 'small' },
    'Nobody has seen her in weeks.',
  )
  const mayor = addCharacter(
    'Mayor Quill',
    'Ally',
    'earthling',
    5,
    [4, 6, 7, 6, 4, 1, 9],
    {},
    'Has been oddly helpful lately.',
  )
  const grunt = addCharacter(
    'Taffy Minion',
    'Villain',
    'majin',
    4,
    [5, 5, 5, 1, 3, 3, 2],
    { minion: true, size: 'small' },
    '',
  )
  builder.editCharacter(vesper, (character) =>
    Object.assign(character, { secret: true, gmNotes: 'She is wearing the mayor.' }),
  )

  builder.startSession(2, 'Trouble at the harbour', 'The party met Majin Nougat, and lost the captain.')
  builder.run('dbu.take', {
    kind: 'possession',
    dominant: vesper,
    targets: [mayor],
    choices: {},
    fight: false,
    secret: true,
    deep: true,
    since: null,
  })
  builder.startEncounter('The harbour fight', [
    [nougat, 15, 7, 4],
    [sorrel, 9, 6, 4],
    [tarro, 8, 3, 5],
  ])
  builder.run('dbu.maneuver', { kind: 'absorption', dominant: nougat, target: sorrel, choices: {} })
  builder.answerWithFaces([8, 5], [3, 2])
  builder.answerWithFaces([7], [4])
  builder.answerPrompt({ choices: { [`${sorrel} trait0`]: 'trait:saiyan:powerful-physique', apparel: sorrel } })
  builder.run('encounter.end', {})
  builder.answerWithFaces([3], [8])

  builder.startSession(
    1,
    'The sugar refinery',
    'Juniper spent two rounds inside Nougat, and does not want to talk about it.',
  )
  builder.startEncounter('Ambush at the refinery', [
    [nougat, 14, 6, 4],
    [juniper, 12, 7, 4],
    [ocarin, 7, 9, 6],
  ])
  builder.run('dbu.maneuver', { kind: 'absorption', dominant: nougat, target: juniper, choices: {} })
  builder.answerWithFaces([9, 6], [2, 1])
  builder.answerWithFaces([6], [5])
  builder.answerPrompt()
  builder.nextTurn()
  builder.nextTurn()
  builder.answerWithFaces([4], [7])
  builder.nextTurn()
  builder.nextTurn()
  builder.answerWithFaces([9], [3])
  builder.answerPrompt()
  builder.answerPrompt({ choices: { take: 'no' } })
  builder.run('encounter.end', {})
  builder.run('character.rest', { ids: [tarro, ocarin, juniper, nougat], rest: 'full' })

  builder.startSession(0, 'The lighthouse')
  builder.startEncounter('Showdown at the lighthouse', [
    [tarro, 16, 5, 4],
    [nougat, 13, 7, 4],
    [juniper, 11, 4, 7],
    [ocarin, 8, 8, 5],
    [grunt, 5, 10, 2],
  ])
  builder.run('dbu.transform', { id: tarro, transformation: 'transformation:super-saiyan-1' })
  builder.answerWithFaces([7])
  builder.answerPrompt()
  builder.run('dbu.damage', { id: nougat, amount: 120, attack: true })
  builder.nextTurn()
  builder.run('dbu.maneuver', { kind: 'absorption', dominant: nougat, target: ocarin, choices: {} })
  builder.answerWithFaces([8, 4], [4, 3])
  builder.answerWithFaces([9], [2])
  builder.answerPrompt({ choices: { [`${ocarin} trait0`]: 'trait:namekian:namekian-techniques' } })
  builder.nextTurn()
}
