// MNV-4: the command `dbu.useManeuver`, which runs a Maneuver from its entry.
import { throwRuleViolation, throwValidationError, type RuleViolation } from '@shared/errors'
import { repeatItem } from '../../breakdown/collection-utils'
import { requireNotHeld } from '../combat/action-economy'
import type { ManeuverOptions } from '../combat/maneuver-costs'
import { provokeManeuverExploit } from '../combat/maneuver-exploit'
import { formatManeuverCost } from '../combat/maneuver-item'
import { emitManeuverEvents, payManeuver } from '../combat/maneuver-payment'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import { listAffordableVariants, listViolations } from '../triggers/availability'
import { getEntryId, type EffectUse } from '../triggers/effect-use'
import { runOperations } from '../triggers/operations'
import { applyVariant } from '../triggers/use-effect'
import { listVariants, type Variant } from '../triggers/variants'
import { findCodedManeuver } from './coded-maneuvers'
import { findGodKiViolation } from './god-ki'
import { computeVariableKi, createManeuverAttack, startManeuverAttack, type ManeuverAttack } from './maneuver-attack'
import * as plans from './maneuver-plan'

type ManeuverPlan = plans.ManeuverPlan

export const getPlanOptions = (reader: DbuReader, plan: ManeuverPlan, attack?: ManeuverAttack): ManeuverOptions => ({
  actions: plan.actions,
  ki: attack && plan.maneuver.kpVaries ? computeVariableKi(reader, plan, attack) : plan.listedKi,
  situation: { facts: [], ...(plan.targetId && { otherId: plan.targetId }) },
})

/** The rules that `plan` would break, other than those of `payManeuver` and of its attack. */
export const listPlanViolations = (reader: DbuReader, plan: ManeuverPlan, uses: EffectUse[]): RuleViolation[] =>
  [
    findGodKiViolation(reader, plan.command.id, plan.maneuver),
    plans.findTargetViolation(reader, plan),
    plans.findRequirementViolation(reader, plan),
    ...uses.flatMap((use) => listViolations(reader, use)),
  ].filter((violation) => violation !== undefined)

function requireTarget(reader: DbuReader, { command, label, isTargeted, targetId }: ManeuverPlan): void {
  if (!isTargeted) return
  if (!targetId) throwValidationError(`${label} needs a target.`)
  if (targetId === command.id) throwRuleViolation(`${reader.getName(targetId)} cannot be their own target.`)
  requireNotHeld(reader, targetId)
}

/** `command.variant` picks for each effect that has a variant of that key. Any other effect takes its first. */
function resolveVariants(reader: DbuReader, { command, label }: ManeuverPlan, uses: EffectUse[]): Variant[] {
  const chosenVariants = uses.map((use) => listVariants(reader, use).find(({ key }) => key === command.variant))
  if (command.variant !== undefined && chosenVariants.every((variant) => !variant))
    throwValidationError(`${label} has no variant “${command.variant}”.`)
  return uses.map((use, index) => chosenVariants[index] ?? listAffordableVariants(reader, use)[0])
}

/** Applies the passive effects of the Maneuver to each of the prompts `promptIds`. */
function bindPassiveEffects(draft: DbuDraft, { maneuver }: ManeuverPlan, use: EffectUse, promptIds: string[]): void {
  for (const { on, adjust, when } of plans.listValidEffects(maneuver))
    for (const promptId of !on && adjust ? promptIds : [])
      runOperations(draft, { ...use, promptId }, [{ op: 'adjust', adjust: adjust ?? [], when, until: 'maneuver' }])
}

function runVariants(draft: DbuDraft, plan: ManeuverPlan, variants: Variant[]): void {
  const { maneuver, actions } = plan
  const earlierPrompts = new Set(draft.raised)
  // A Counter Maneuver's adjustments apply to the attack that it answers.
  const promptId = maneuver.type === 'counter' && !maneuver.attack ? draft.prompts[0]?.id : undefined
  const runCount = maneuver.maxActions ? actions : 1
  for (const { key, use, operations } of variants)
    applyVariant(draft, { key, use: { ...use, promptId }, operations: repeatItem(operations, runCount).flat() })
  const promptIds = draft.raised.filter((prompt) => !earlierPrompts.has(prompt)).map(({ id }) => id)
  if (variants[0] && !maneuver.attack) bindPassiveEffects(draft, plan, variants[0].use, promptIds)
}

export function useManeuver(draft: DbuDraft, command: plans.ManeuverCommand): void {
  const { id } = command
  requireNotHeld(draft, id)
  const plan = plans.createManeuverPlan(draft, command)
  const { maneuver, label, targetId } = plan
  if (plans.hasDedicatedControl(maneuver))
    throwRuleViolation(`${maneuver.name} has its own command or prompt, and is not used by this one.`, 'MNV-4')
  requireTarget(draft, plan)
  // Every predicate is tested before the first effect runs.
  const variants = resolveVariants(draft, plan, plans.listApplicableUses(draft, plan))
  const attack = createManeuverAttack(draft, plan)
  const targetIds = targetId ? [targetId] : []
  const uses = variants.map(({ use }) => use)
  for (const { message, rule } of listPlanViolations(draft, plan, uses))
    draft.rejectUnlessOverridden(message, [id, ...targetIds], rule)

  const payment = payManeuver(draft, id, maneuver.id, { ...getPlanOptions(draft, plan, attack), defersEvents: true })
  const costText = formatManeuverCost(payment)
  draft.label = `${draft.getName(id)}: ${label}`
  draft.log(
    `${draft.getName(id)} makes the ${maneuver.name} Maneuver${targetId ? ` on ${draft.getName(targetId)}` : ''}${costText && ` (${costText})`}.`,
    [id, ...targetIds],
  )
  if (!maneuver.exploit?.onLostClash) provokeManeuverExploit(draft, id, maneuver, targetId)
  const earlierPrompts = new Set(draft.raised)
  findCodedManeuver(draft, maneuver)?.run(draft, plan)
  runVariants(draft, plan, variants)
  if (attack) startManeuverAttack(draft, attack)
  const promptId = draft.raised.find((prompt) => !earlierPrompts.has(prompt))?.id
  emitManeuverEvents(draft, id, maneuver.id, { targetIds, promptId, isOutOfSequence: Boolean(payment.freeManeuver) })
}

/** MNV-3: the Exploit of a Maneuver whose Clash is lost. */
export function provokeAfterLostClash(
  draft: DbuDraft,
  { id, otherId, effectId, hasWon }: { id: string; otherId: string; effectId: string; hasWon: boolean },
): void {
  const maneuver = findEntry(draft, 'maneuver', getEntryId(effectId))
  if (!hasWon && maneuver?.exploit?.onLostClash) provokeManeuverExploit(draft, id, maneuver, otherId)
}
