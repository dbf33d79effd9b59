// The `preview` command.
import { throwValidationError, throwRuleViolation } from '@shared/errors'
import { SYSTEM_ENVIRONMENT } from '../campaign/campaign'
import { runGameQuery } from '../campaign/queries'
import { runCommand } from '../rules/engine/run-command'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { findCharacterId } from './find-character'
import { toSheetJson } from './json-output'

export type PreviewNames = Partial<Record<'dominant' | 'absorb' | 'possess' | 'fuse', string[]>>

function previewGems(reader: CampaignReader, parts: string[]): unknown {
  const { sheet, instigators, unmet, target, type } = runGameQuery(reader, 'gem.preview', {
    parts,
    unwilling: [],
    weapons: [],
  })
  if (!sheet) throwRuleViolation(unmet[0]?.text ?? 'They cannot fuse.')
  const bestInstigator = instigators.find((row) => row.best)
  const instigatorOdds = instigators.map(({ who, chance, unlocked }) => ({ name: who.name, chance, unlocked }))
  return {
    sheet: toSheetJson(sheet),
    odds: {
      fusion: bestInstigator?.chance ?? 0,
      instigator: bestInstigator?.who.name ?? null,
      type,
      target,
      instigators: instigatorOdds,
    },
    unmet: unmet.map(({ text }) => text),
  }
}

export function previewFusion(
  reader: CampaignReader,
  { dominant = [], absorb = [], possess = [], fuse = [] }: PreviewNames,
): unknown {
  const findIds = (names: string[]): string[] => names.map((name) => findCharacterId(reader, name))
  const isOneSided = dominant.length + absorb.length + possess.length > 0
  if (reader.game.id === 'gempire')
    return fuse.length > 0 && !isOneSided
      ? previewGems(reader, findIds(fuse))
      : throwValidationError('This file has gems: name each with --fuse.')
  if (fuse.length > 0 || dominant.length !== 1 || absorb.length > 0 === possess.length > 0) {
    throwValidationError('This file has DBU characters: name one --dominant, and either --absorb or --possess.')
  }
  const request = {
    kind: absorb.length > 0 ? 'absorption' : 'possession',
    dominant: findIds(dominant)[0] ?? '',
    targets: findIds([...absorb, ...possess]),
    choices: {},
  } as const
  const odds = runGameQuery(reader, 'dbu.preview', { request: { lab: 'take', ...request, turns: 0 } }).odds.at(-1)
  const context = { ...SYSTEM_ENVIRONMENT, now: SYSTEM_ENVIRONMENT.now(), override: false }
  const draft = runCommand(reader.source, reader.game, context, 'dbu.take', { ...request, fight: false })
  const sheet = toSheetJson(runGameQuery(draft, 'dbu.sheet', { id: request.dominant }))
  return {
    sheet,
    odds: { maneuver: odds?.maneuver, escapeFirstTurn: odds?.escapeFirstTurn, escapeAtEnd: odds?.escapeAtEnd },
  }
}
