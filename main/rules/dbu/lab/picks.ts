// The Lab's queries about picks.
import type { LabStat, PickGroup } from '@shared/dbu/lab'
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Choices } from '@shared/primitive-schemas'
import type { DbuDraft, DbuReader } from '../context'
import { listBondPickValues, suggestBondPicks } from './bond-picks'
import { listFusionPickValues, suggestFusionPicks } from './fusion-picks'
import { runBondTrial, runFusionTrial } from './trial'

function runPickTrial(reader: DbuReader, request: LabRequest): DbuDraft | null {
  if (request.lab === 'unify') return null
  return (request.lab === 'take' ? runBondTrial(reader, request) : runFusionTrial(reader, request)).draft
}

export function listPickValues(reader: DbuReader, { request }: { request: LabRequest }): PickGroup[] {
  const draft = runPickTrial(reader, request)
  if (draft && request.lab === 'take') return listBondPickValues(draft, request.dominant)
  return draft?.created ? listFusionPickValues(draft, draft.created) : []
}

export function suggestPicks(reader: DbuReader, { request, stat }: { request: LabRequest; stat: LabStat }): Choices {
  const draft = runPickTrial(reader, request)
  if (draft && request.lab === 'take') return suggestBondPicks(draft, request.dominant, stat)
  return draft?.created ? suggestFusionPicks(draft, draft.created, stat) : {}
}
