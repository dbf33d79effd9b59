// The `odds` command: a Basic Physical attack against Dodge.
import { throwValidationError } from '@shared/errors'
import { runGameQuery } from '../campaign/queries'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { findCharacterId } from './find-character'

export type OddsNames = Partial<Record<'attacker' | 'target', string[]>>

export function computeOdds(reader: CampaignReader, names: OddsNames): { hit: number; expectedDamage: number } {
  if (reader.game.id !== 'dbu') throwValidationError('This file has gems, and odds needs DBU characters.')
  const findId = (option: keyof OddsNames): string => {
    const [name, ...otherNames] = names[option] ?? []
    return name === undefined || otherNames.length > 0
      ? throwValidationError(`odds needs exactly one --${option} NAME.`)
      : findCharacterId(reader, name)
  }
  const request = { attackerId: findId('attacker'), targetId: findId('target'), attack: 'physical' }
  const { hitChance, expectedDamage } = runGameQuery(reader, 'dbu.matchup', request)
  return { hit: hitChance, expectedDamage }
}
