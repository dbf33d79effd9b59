import type { Badge, CharacterCard, CharacterAvatar, CharacterSummary } from '@shared/views'
import type { CampaignReader } from '../engine/campaign-reader'
import { isSecretBond, isSecretCharacter } from './secrecy'

export function getAvatar(reader: CampaignReader, id: string): CharacterAvatar {
  const { name, portrait } = reader.getCharacter(id)
  return { id, name, portrait }
}

const FALLBACK_SUMMARY: CharacterSummary = {
  summary: 'This sheet cannot be worked out',
  badges: [{ label: 'Needs attention', tone: 'bad' }],
  gauge: null,
}

export function buildCharacterCard(reader: CampaignReader, id: string): CharacterCard {
  const character = reader.computeOrFallback(() => reader.getCharacter(id), null)
  const {
    name = 'Unreadable character',
    portrait = null,
    tags = [],
    player = '',
    secret: markedSecret = false,
    temporary = false,
    status = 'active',
  } = character ?? {}
  const secret = isSecretCharacter(reader, id)
  const summary = reader.computeOrFallback(() => reader.game.summarizeCharacter(reader, id), FALLBACK_SUMMARY)
  const bonds = reader.computeOrFallback(() => reader.getBonds(id), [])
  const bonded = bonds.length > 0
  const isInSecretBond = !secret && bonds.some((bond) => isSecretBond(reader, bond))
  const secrecyBadges: Badge[] = isInSecretBond ? [{ label: 'Secret bond', tone: 'deep' }] : []
  return {
    id,
    name,
    portrait,
    tags,
    player,
    secret,
    markedSecret,
    temporary,
    status,
    bonded,
    ...summary,
    badges: [...summary.badges, ...secrecyBadges],
  }
}
