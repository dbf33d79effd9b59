// The attack odds of a Lab's subject against chosen opponents, before and after the fusion.
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Opposition } from '@shared/dbu/odds/queries'
import type { LabMatchup } from '@shared/dbu/odds/views'
import { isPresent } from '../../common/combatants'
import type { DbuReader } from '../context'
import { createUnification } from '../fusion/unify'
import { computeMatchup } from '../odds/matchup'
import { listSideMemberIds } from '../odds/sides'
import { runBondTrial, runFusionTrial, runTrial, type Trial } from './trial'

function runRequest(reader: DbuReader, request: LabRequest): Trial & { subjectId: string } {
  if (request.lab === 'take') return { ...runBondTrial(reader, request), subjectId: request.dominant }
  if (request.lab === 'fuse') return { ...runFusionTrial(reader, request), subjectId: request.members[0] ?? '' }
  return { ...runTrial(reader, (draft) => createUnification(draft, request)), subjectId: request.survivor }
}

/** Leaves out the opponents who take part in the fusion. */
export function listLabMatchups(
  reader: DbuReader,
  { request, opposition }: { request: LabRequest; opposition: Opposition },
): LabMatchup[] {
  const { draft, subjectId } = runRequest(reader, request)
  if (!draft) return []
  const resultId = draft.created ?? subjectId
  const opponentIds = 'id' in opposition ? [opposition.id] : listSideMemberIds(reader, opposition.side)
  return opponentIds
    .filter((id) => id !== subjectId && isPresent(draft, id))
    .map((id) => ({
      opponent: reader.getRef(id),
      dealt: { before: computeMatchup(reader, subjectId, id), after: computeMatchup(draft, resultId, id) },
      taken: { before: computeMatchup(reader, id, subjectId), after: computeMatchup(draft, id, resultId) },
    }))
}
