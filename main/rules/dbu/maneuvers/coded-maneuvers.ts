// The parts of Maneuvers that effect data cannot express.
import { CODED_MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { ActionSetting } from '@shared/dbu/maneuvers/views'
import { throwRuleViolation, throwValidationError } from '@shared/errors'
import { formatCount } from '@shared/text'
import { isInEncounter } from '../../common/combatants'
import { resolveAmount } from '../../dice/amount'
import { createOption } from '../../engine/task'
import { freeMoveTask } from '../battlefield/tasks'
import { restorePools } from '../combat/recovery'
import { applyStatChange } from '../combat/stat-changes'
import { startFreeSurge } from '../combat/surge'
import { checkTransformation, enterTransformation, listEnterableTransformations } from '../combat/transform'
import type { DbuDraft, DbuReader } from '../context'
import type { Maneuver } from '../derive/maneuver-access'
import { buildSkillView } from '../derive/skills'
import { getStats, type Stats } from '../derive/stats'
import type { AvailableTransformation } from '../derive/transformations'
import { getOriginalId } from '../lineage'
import { stressTestTask } from '../tasks'
import { storeTimedAdjustment } from '../triggers/timed-adjustments'
import { hasGodKiAspect } from './god-ki'
import type { ManeuverPlan } from './maneuver-plan'

interface CodedManeuver {
  /** The action bar's input for it. Null if the character has nothing to use it on. */
  createSetting?(stats: Stats): { setting: ActionSetting; defaultValue: string | number } | null
  /** Called once the Maneuver is paid for. */
  run(draft: DbuDraft, plan: ManeuverPlan): void
}

function createTransformationSetting(
  transformations: AvailableTransformation[],
): { setting: ActionSetting; defaultValue: string } | null {
  const options = transformations.map(({ entry }) => createOption(entry.id, entry.name))
  const [firstOption] = options
  if (!firstOption) return null
  return {
    setting: { kind: 'select', field: 'transformationId', label: 'Transformation', options },
    defaultValue: firstOption.value,
  }
}

function requireTransformation(draft: DbuDraft, { command, label }: ManeuverPlan): AvailableTransformation {
  const transformationId = command.transformationId ?? throwValidationError(`${label} needs a transformationId.`)
  return checkTransformation(draft, command.id, transformationId)
}

const CODED_MANEUVERS: Record<string, CodedManeuver> = {
  [CODED_MANEUVER_IDS.holdingBack]: {
    createSetting: ({ baseTier, character }) => ({
      setting: { kind: 'number', field: 'stacks', label: 'Stacks', min: 0, max: baseTier },
      defaultValue: character.state.holdingBack > 0 ? 0 : 1,
    }),
    run(draft, { command: { id, stacks }, label }) {
      if (stacks === undefined) throwValidationError(`${label} needs a number of stacks.`)
      const { baseTier } = getStats(draft, id)
      if (stacks > baseTier) throwRuleViolation(`${label} stacks at most ${baseTier} high, not ${stacks}.`, 'MNV-4')
      applyStatChange(draft, id, () => draft.editState(id, (state) => (state.holdingBack = stacks)))
      draft.log(`${draft.getName(id)} has ${formatCount(stacks, 'stack')} of Holding Back.`, [id])
    },
  },
  [CODED_MANEUVER_IDS.treatment]: {
    run(draft, { command: { id }, targetId }) {
      if (!targetId) return
      if (draft.getCharacter(targetId).state.dead) throwRuleViolation(`${draft.getName(targetId)} is dead.`)
      const stats = getStats(draft, id)
      const { best, bonus } = buildSkillView(draft, stats, 'medicine')
      const life = resolveAmount(draft, id, `${2 * stats.baseTier}d10`) + (best?.bonus ?? bonus).total
      restorePools(draft, targetId, { life: Math.max(0, life) })
    },
  },
  [CODED_MANEUVER_IDS.divineBreathing]: {
    run: (draft, { command: { id } }) => startFreeSurge(draft, id, 'life', 5 * getStats(draft, id).baseTier),
  },
  [CODED_MANEUVER_IDS.divineMovement]: {
    run(draft, { command: { id } }) {
      const squares = getStats(draft, id).boostedSpeed.total
      if (squares > 0 && isInEncounter(draft, id)) freeMoveTask.raise(draft, { id, squares })
    },
  },
  [CODED_MANEUVER_IDS.divinePulse]: {
    createSetting: (stats) => createTransformationSetting(listEnterableTransformations(stats)),
    run(draft, plan) {
      const { command, label, actions } = plan
      const { id } = command
      const entering = [requireTransformation(draft, plan).entry.id]
      const promptId = stressTestTask.raise(draft, { id, entering, anyway: draft.context.override })
      const adjust = [{ stats: ['stress' as const], amount: -actions }]
      storeTimedAdjustment(draft, id, { label, adjust, until: 'maneuver', promptId })
    },
  },
  [CODED_MANEUVER_IDS.holyTransformation]: {
    createSetting: (stats) =>
      createTransformationSetting(listEnterableTransformations(stats).filter((each) => hasGodKiAspect(stats, each))),
    run(draft, plan) {
      const { id } = plan.command
      const candidate = requireTransformation(draft, plan)
      if (!hasGodKiAspect(getStats(draft, id), candidate))
        draft.rejectUnlessOverridden(`${candidate.entry.name} does not have the God Ki Aspect.`, [id], 'MNV-6')
      enterTransformation(draft, id, candidate)
    },
  },
}

/** A copy has the code of its original. */
export function findCodedManeuver(reader: DbuReader, maneuver: Maneuver): CodedManeuver | undefined {
  const originalId = getOriginalId(reader, maneuver)
  return Object.hasOwn(CODED_MANEUVERS, originalId) ? CODED_MANEUVERS[originalId] : undefined
}
