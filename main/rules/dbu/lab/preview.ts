// The Fusion Lab's previews.
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Preview, BondOdds } from '@shared/dbu/views'
import { BOND_NAMES } from '@shared/dbu/constants'
import { formatNameList, formatCount } from '@shared/text'
import { computeWinChance } from '../../dice/contest'
import { createPreviewDraft } from '../../engine/run-command'
import { getAvatar } from '../../common/character-summary'
import { findSuppressingBond, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { MAX_TRAITS, planFusion } from '../fusion/choices'
import { createDanceContest } from '../fusion/create-fusion'
import { METHODS } from '../derive/fusion-methods'
import { createUnification } from '../fusion/unify'
import { createBondFields, type BondRequest } from '../one-sided/create-bond'
import { dropTransformationsAndAura } from '../combat/revert'
import { summarizeCharacter } from '../sheet/bonds'
import { buildSheet } from '../sheet/sheet'
import { compareSheets } from './compare'
import { computeEscapeOdds, computeManeuverOdds } from './odds'
import { runBondTrial, runFusionTrial, runTrial, type Trial } from './trial'

/** Each Maneuver is rolled with the earlier targets already inside. */
function computeBondOdds(reader: DbuReader, after: DbuReader, bondRequest: BondRequest, turns: number): BondOdds[] {
  const { kind, dominant, targets } = bondRequest
  return targets.flatMap((target, index) => {
    const before =
      index === 0 ? reader : runBondTrial(reader, { ...bondRequest, targets: targets.slice(0, index) }).draft
    const bond = findSuppressingBond(after, target)
    return before && bond
      ? [
          {
            target: reader.getRef(target),
            ...computeManeuverOdds(before, kind, dominant, target),
            ...computeEscapeOdds(after, bond, turns),
          },
        ]
      : []
  })
}

function buildPreview(reader: DbuReader, subject: string, trial: Trial, oneSided: boolean): Preview {
  const { draft, refusal } = trial
  const createHeader = (source: DbuReader, id: string): Preview['before'] => ({
    ...getAvatar(source, id),
    summary: summarizeCharacter(source, id).summary,
  })
  const empty = {
    refusal,
    before: createHeader(reader, subject),
    after: null,
    numbers: [],
    gained: [],
    lost: [],
    notes: [],
    fields: [],
    odds: [],
    dance: null,
  }
  if (!draft) return empty
  const result = draft.created ?? subject
  return {
    ...empty,
    after: createHeader(draft, result),
    ...compareSheets(buildSheet(reader, subject), buildSheet(draft, result), oneSided),
  }
}

function previewBond(reader: DbuReader, { turns, ...bondRequest }: BondRequest & { turns: number }): Preview {
  const { kind, dominant, targets } = bondRequest
  const trial = runBondTrial(reader, bondRequest)
  const preview = buildPreview(reader, dominant, trial, true)
  const { draft } = trial
  if (!draft) return preview
  const notes: Preview['notes'] = draft.events
    .filter(({ rule }) => rule === 'POS-5')
    .map(({ text, rule }) => ({ text, rule }))
  const forms =
    kind === 'possession' ? getStats(reader, targets[0] ?? dominant).entered.map(({ entry }) => entry.name) : []
  if (forms.length > 0 && draft.raised.length > 0)
    notes.push({ text: `A Stress Test follows, to enter the Host’s ${formatNameList(forms)}.`, rule: 'POS-5' })
  if (!getStats(reader, dominant).effects.hasFlag(kind === 'absorption' ? 'absorbs' : 'possesses'))
    notes.push({ text: `No trait on ${reader.getName(dominant)}’s sheet grants the ${BOND_NAMES[kind]} Maneuver.` })
  return {
    ...preview,
    notes,
    fields: createBondFields(draft, bondRequest),
    odds: computeBondOdds(reader, draft, bondRequest, turns),
  }
}

function previewFusion(reader: DbuReader, request: Extract<LabRequest, { lab: 'fuse' }>): Preview {
  const { method, members, choices } = request
  const trial = runFusionTrial(reader, request)
  if (!trial.draft) return buildPreview(reader, members[0] ?? '', trial, false)
  // A Fusion starts out of its Forms, so it is set beside a member who is out of theirs.
  const untransformed = createPreviewDraft(reader)
  dropTransformationsAndAura(untransformed, members[0] ?? '')
  const preview = buildPreview(untransformed, members[0] ?? '', trial, false)
  const { fields, traits } = planFusion(reader, method, members, choices)
  const primaries = traits.filter(({ tier }) => tier === 'primary').length
  const { roundLimit } = METHODS[method]
  const [a = 0, b = 0] =
    method === 'metamorese' ? members.map((id) => computeWinChance(createDanceContest(reader, members, id))) : []
  return {
    ...preview,
    fields,
    notes: [
      {
        text: `It keeps ${traits.length} of at most ${MAX_TRAITS} Racial Traits, ${primaries} of them Primary.`,
        rule: 'FUS-1',
      },
      { text: `“Before” is ${preview.before.name}, out of any Form or Enhancement.` },
      {
        text:
          roundLimit === null
            ? 'A Lasting Fusion: it has no Round Limit.'
            : `A Temporary Fusion: it lasts ${formatCount(roundLimit, 'round')}.`,
      },
    ],
    dance:
      method === 'metamorese'
        ? { success: a * b, flawed: a * (1 - b) + b * (1 - a), nothing: (1 - a) * (1 - b) }
        : null,
  }
}

export function previewLabRequest(reader: DbuReader, request: LabRequest): Preview {
  if (request.lab === 'take') return previewBond(reader, request)
  if (request.lab === 'fuse') return previewFusion(reader, request)
  const notes = [{ text: 'Unification is willing and permanent. The survivor also regains Life and Ki, by a roll.' }]
  return {
    ...buildPreview(
      reader,
      request.survivor,
      runTrial(reader, (draft) => createUnification(draft, request)),
      false,
    ),
    notes,
  }
}
