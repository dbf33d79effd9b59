// The whole sheet, as the window, the PDF and the command line show it.
import type { DbuSheet, DerivedStats, VictimView } from '@shared/dbu/views'
import { FUSION_MODIFIER_NAMES, SKILLS } from '@shared/dbu/constants'
import { capitalizeText, formatDice } from '@shared/text'
import { computeWinChance } from '../../dice/contest'
import { getAvatar } from '../../common/character-summary'
import { getBondDate } from '../../common/ledger'
import { findEntry, isOneSided, type DbuReader } from '../context'
import { joinSentences } from '../effects/format/context'
import type { Victim } from '../derive/capabilities'
import { getThresholdLife, listThresholds, listThresholdsAt } from '../derive/pools'
import { computeEarnedTp, computeSpentTp } from '../derive/powers'
import { toEntityRef } from '../derive/features'
import { getGiftedStudentBonus } from '../derive/progression'
import { getCategoryDice, createSaveRoll, createStressRoll, createStrikeRoll } from '../derive/rolls'
import { SIZE_TABLE } from '../derive/size'
import { buildSkillView } from '../derive/skills'
import { isDefeated, getStats, type Stats } from '../derive/stats'
import { isManifested, getLayers } from '../derive/transformations'
import { listDeepPeriods } from '../one-sided/depth'
import { createEscapeClash, canAttemptEscape } from '../one-sided/escape'
import { getMeleeRange } from '../combat/range'
import { describeConditionSources } from '../combat/condition-sources'
import { summarizeRole } from '../roles/views'
import { listLentFeatures, formatRelation } from './bonds'
import {
  buildAbilityViews,
  buildAuraViews,
  buildPlainFeatureView,
  buildTechniqueViews,
  buildTraitViews,
  buildTransformationViews,
} from './feature-views'
import {
  EffectViewBuilder,
  listFreeManeuvers,
  listOfferViews,
  listTimedAdjustmentViews,
  listToggles,
} from './effect-views'
import { buildGearViews } from './gear-views'
import { listGearWarnings } from './gear-warnings'
import { listWarnings } from './warnings'

const pickDerivedStats = (stats: Stats): DerivedStats => ({
  level: stats.level,
  baseTier: stats.baseTier,
  tier: stats.tier,
  size: stats.size,
  scores: stats.scores,
  modifiers: stats.modifiers,
  maxLife: stats.maxLife,
  maxKi: stats.maxKi,
  maxCapacity: stats.maxCapacity,
  life: stats.life,
  ki: stats.ki,
  capacity: stats.capacity,
  saves: stats.saves,
  strike: stats.strike,
  strikes: stats.strikes,
  wounds: stats.wounds,
  dodge: stats.dodge,
  haste: stats.haste,
  awareness: stats.awareness,
  defense: stats.defense,
  soak: stats.soak,
  damageReduction: stats.damageReduction,
  might: stats.might,
  initiative: stats.initiative,
  speed: stats.speed,
  boostedSpeed: stats.boostedSpeed,
  surgency: stats.surgency,
  stress: stats.stress,
  steadfast: stats.steadfast,
  superStacks: stats.superStacks,
})

const buildVictimView = (reader: DbuReader, { bond }: Victim): VictimView => ({
  bond: bond.id,
  who: getAvatar(reader, bond.held),
  kind: bond.kind,
  deep: bond.data.deep,
  struggling: bond.data.struggling,
  defeated: isDefeated(reader, bond.held),
  began: getBondDate(reader, bond.began),
  deepPeriods: listDeepPeriods(reader, bond),
  lends: listLentFeatures(reader, bond),
  escape: canAttemptEscape(reader, bond)
    ? computeWinChance(createEscapeClash(reader, bond, bond.data.struggling, false))
    : null,
})

function buildConditionViews(builder: EffectViewBuilder): DbuSheet['conditions'] {
  const { reader, stats } = builder
  return [...stats.conditions].map(([id, stacks]) => {
    const entry = findEntry(reader, 'condition', id)
    const effects = entry ? builder.buildEntryViews({ entry, label: entry.name, stacks }) : []
    return {
      id,
      name: entry?.name ?? 'Unknown condition',
      stacks,
      summary: entry?.summary || joinSentences(effects.map(({ text }) => text)),
      isState: entry?.isState ?? false,
      effects,
      ...describeConditionSources(reader, stats.character.id, id),
    }
  })
}

function buildBoostViews({ capabilities, entered }: Stats): DbuSheet['boosts'] {
  const on = [
    ...capabilities.transformations.filter(isManifested),
    ...entered.flatMap((transformation) => getLayers(capabilities, transformation)),
  ]
  return capabilities.boosts.map(({ source, victim, chosen }) => ({
    source,
    from: toEntityRef(victim.baseStats),
    target: chosen?.name ?? null,
    effect: '+1(T) Force and Magic',
    counting: on.some(({ entry }) => entry.id === chosen?.id),
  }))
}

export function buildSheet(reader: DbuReader, id: string): DbuSheet {
  const stats = getStats(reader, id)
  const { character, baseStats, capabilities, life, maxLife } = stats
  const { build, state, name, portrait, player, status, notes, gmNotes } = character
  const { fusion } = build
  const below = listThresholdsAt(stats, life)
  const tp = { earned: computeEarnedTp(reader, stats), spent: computeSpentTp(reader, stats) }
  const bond = reader.findHoldingBond(id)
  const builder = new EffectViewBuilder(reader, stats)
  const promptlessOfferIds = state.offers.filter(({ promptId }) => !promptId).map((offer) => offer.id)
  const T = stats.tier.total
  return {
    ...pickDerivedStats(stats),
    id,
    name,
    portrait,
    player,
    status,
    notes,
    gmNotes,
    role: summarizeRole(reader, id),
    races: capabilities.races.map((race) => race.name),
    subrace: baseStats.subraces.map((subrace) => subrace.name).join(' / ') || null,
    alignment: build.alignment,
    karma: state.karma,
    holdingBack: state.holdingBack,
    breakthrough: state.breakthrough,
    superStacksGained: state.superStacks,
    freeFormBonuses: build.bonuses,
    lifeDeficit: state.lifeDeficit,
    dead: state.dead,
    defeated: life === 0,
    band: below.at(-1) ?? null,
    thresholds: listThresholds(build).map((key) => ({
      key,
      at: getThresholdLife(maxLife.total, key),
      failed: below.includes(key) && state.failedThresholds.includes(key),
    })),
    reach: getMeleeRange(reader, id),
    squares: SIZE_TABLE[stats.size].squares,
    dice: {
      combat: formatDice(createStrikeRoll(stats).dice),
      save: formatDice(createSaveRoll(reader, stats, 'cognitive').dice),
      greater: formatDice(getCategoryDice(T)),
      critical: formatDice(getCategoryDice(T + 1)),
    },
    stressTest: createStressRoll(stats).bonus,
    giftedStudent: getGiftedStudentBonus(stats.scores.SC.total),
    racialSaves: stats.racialSaves,
    rampaging: stats.rampaging,
    skills: SKILLS.map((skill) => buildSkillView(reader, stats, skill)),
    traits: buildTraitViews(builder),
    talents: capabilities.talents.map((talent) => buildPlainFeatureView(builder, talent)),
    transformations: buildTransformationViews(builder),
    techniques: buildTechniqueViews(builder),
    abilities: buildAbilityViews(builder),
    auras: buildAuraViews(builder),
    ...buildGearViews(builder),
    conditions: buildConditionViews(builder),
    resources: builder.buildResourceViews(),
    otherEffects: builder.buildOtherEffects(),
    freeManeuvers: listFreeManeuvers(reader, id),
    offers:
      promptlessOfferIds.length > 0
        ? listOfferViews(reader, id).filter(({ offerId }) => promptlessOfferIds.includes(offerId))
        : [],
    timedAdjustments: listTimedAdjustmentViews(reader, id),
    toggles: listToggles(stats),
    tpEarned: tp.earned,
    tpSpent: tp.spent,
    victims: capabilities.victims.map((victim) => buildVictimView(reader, victim)),
    boosts: buildBoostViews(stats),
    heldBy: bond
      ? {
          bond: bond.id,
          who: getAvatar(reader, bond.holder),
          relation: formatRelation(reader, bond),
          struggling: isOneSided(bond) ? bond.data.struggling : null,
        }
      : null,
    fusion: fusion && {
      method: fusion.method,
      members: fusion.members.map((member) => getAvatar(reader, member)),
      roundsLeft: state.roundsLeft,
      modifiers: fusion.flaw ? [] : fusion.modifiers.map((modifier) => FUSION_MODIFIER_NAMES[modifier]),
      flaw: fusion.flaw && capitalizeText(fusion.flaw),
    },
    unified: reader
      .getHeldBonds(id)
      .filter(({ kind }) => kind === 'unification')
      .map(({ held }) => getAvatar(reader, held)),
    warnings: [...listWarnings(reader, stats, tp), ...listGearWarnings(reader, stats)],
  }
}
