import type { GemBuild, Gempire } from '@shared/gempire/character'
import type { Campaign } from '../campaign'
import { CampaignBuilder } from './campaign-builder'

export function buildGemSample(campaign: Campaign): void {
  const builder = new CampaignBuilder<Gempire>(campaign)
  function addGem(
    name: string,
    tag: string,
    gemstoneSlug: string,
    era: number,
    [SPR, CPR]: [number, number],
    ability: string,
    weapon: string,
    unlocks: Partial<GemBuild['unlocks']>,
  ): string {
    const id = builder.run('gem.create', { name, gemstone: `gemstone:${gemstoneSlug}`, era })
    builder.editCharacter(id, (gem) => {
      gem.tags = [tag]
      Object.assign(gem.build.ranks, { SPR, CPR })
      Object.assign(gem.build.unlocks, unlocks)
      gem.build.abilities = [{ id: `ability:${ability}`, level: 2 }]
      gem.build.weapons = [
        { id: `weapon:${weapon}`, abilities: weapon === 'whip' ? [] : [{ id: 'weapon-ability:knockback', level: 1 }] },
      ]
    })
    return id
  }
  const ember = addGem('Ruby 7KQ', 'Crew', 'ruby', 2, [3, 5], 'heavy-hands', 'gauntlets', { homo: true, hetero: true })
  const cinder = addGem('Ruby 2MX', 'Crew', 'ruby', 2, [6, 3], 'heavy-hands', 'shield', { homo: true })
  const pearl = addGem('Tidewatch Pearl', 'Crew', 'pearl', 2, [10, 1], 'hologram', 'spear', {})
  const amethyst = addGem('Amethyst 9ZR', 'Crew', 'amethyst', 3, [9, 2], 'heavy-hands', 'whip', {})
  const jasper = addGem('Warden Jasper', 'Homeworld', 'jasper', 1, [1, 7], 'heavy-hands', 'helmet', {})

  builder.startSession(2, 'The stranded survey ship', 'The Rubies fused to force the cargo door.')
  builder.run('gem.fuse', { parts: [ember, cinder], unwilling: [], instigator: ember, name: 'Big Ruby' })
  builder.run('gem.part', { id: builder.answerWithFaces([13]) })

  builder.startSession(1, 'A dance nobody saw', 'It took two tries, and neither of them has mentioned it since.')
  builder.run('gem.fuse', { parts: [ember, pearl], unwilling: [], instigator: ember, name: 'Rhodochrosite' })
  builder.answerWithFaces([11])
  builder.run('gem.fuse', { parts: [ember, pearl], unwilling: [], instigator: ember, name: 'Rhodochrosite' })
  const fusion = builder.answerWithFaces([19])
  builder.run('gem.award', { ids: [fusion, cinder, amethyst], label: 'Restarting the warp pad', pp: 3 })

  builder.startSession(0, 'The warden arrives')
  builder.startEncounter('Stand-off at the warp pad', [
    [fusion, 18, 5, 4],
    [jasper, 15, 8, 4],
    [amethyst, 11, 4, 5],
    [cinder, 6, 3, 3],
  ])
  builder.run('gem.summon', { id: fusion, weapons: [`${ember}/weapon:gauntlets`, `${pearl}/weapon:spear`] })
  builder.run('gem.damage', { id: jasper, amount: 9 })
  builder.nextTurn()
  builder.run('gem.damage', { id: fusion, amount: 12 })
  builder.nextTurn()
}
