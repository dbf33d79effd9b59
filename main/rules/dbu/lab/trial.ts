// Runs a Lab request as the real command, on a draft that is discarded.
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Failure } from '@shared/errors'
import { captureFailure, createPreviewDraft, mergeViolations } from '../../engine/run-command'
import type { DbuDraft, DbuReader } from '../context'
import { checkCanFuse, createFusion } from '../fusion/create-fusion'
import { createOneSidedBonds, type BondRequest } from '../one-sided/create-bond'

export interface Trial {
  /** Null if the command is refused even with the ARC's override. */
  draft: DbuDraft | null
  refusal: Failure | null
}

/** If the refusal can be overridden, returns the overridden result with it. */
export function runTrial(reader: DbuReader, apply: (draft: DbuDraft) => void): Trial {
  let draft = createPreviewDraft(reader)
  const refusal = captureFailure(() => apply(draft))
  if (!refusal) return { draft, refusal }
  draft = createPreviewDraft(reader, true)
  const finalRefusal = captureFailure(() => apply(draft))
  return finalRefusal ? { draft: null, refusal: finalRefusal } : { draft, refusal: mergeViolations(refusal, draft) }
}

export const runBondTrial = (reader: DbuReader, request: BondRequest): Trial =>
  runTrial(reader, (draft) => createOneSidedBonds(draft, { ...request, fight: false }))

export const runFusionTrial = (reader: DbuReader, request: Extract<LabRequest, { lab: 'fuse' }>): Trial =>
  runTrial(reader, (draft) => {
    const { method, members, choices } = request
    checkCanFuse(draft, request)
    createFusion(draft, { method, members, choices, name: 'The Fusion', dance: false }, null)
  })
