// Display names of stored fields and values. A field that is not listed is shown by its key, split into words.
import * as dbu from '@shared/dbu/constants'
import { WEAPON_SIZE_NAMES } from '@shared/dbu/gear/constants'
import * as gempire from '@shared/gempire/constants'
import type { GameId } from '@shared/records'
import { capitalizeText } from '@shared/text'
import { createDefaultBuild as createDbuBuild } from '../../rules/dbu/defaults'
import { createDefaultBuild as createGemBuild } from '../../rules/gempire/context'

type Names = Record<string, string>

export interface FieldLabels {
  defaultBuild: unknown
  fieldNames: Names
  /** The names of enumerated values, by field. */
  valueNames: Record<string, Names>
}

const capitalizeAll = (values: readonly string[]): Names =>
  Object.fromEntries(values.map((value) => [value, capitalizeText(value)]))

export const FIELD_LABELS: Record<GameId, FieldLabels> = {
  dbu: {
    defaultBuild: createDbuBuild(),
    fieldNames: {
      ...dbu.ATTRIBUTE_NAMES,
      ...dbu.SKILL_NAMES,
      level: 'Power Level',
      typedScores: 'Typed Scores',
      raceIncreases: 'Racial increases',
      raceSaves: 'Racial Saves',
      raceRanks: 'Racial Skill ranks',
      points: 'Attribute points',
      ranks: 'Skill ranks',
      extraTp: 'Extra Technique Points',
      amb: 'Attribute Modifier Bonus',
      ambVaries: 'Varying Attribute Modifier Bonus',
      ambPoints: 'Attribute Modifier Bonus points',
      tp: 'Technique Points',
      tpPerRank: 'Technique Points per rank',
      kp: 'Ki cost',
      kpVaries: 'Ki cost varies',
      freeAdvancementIds: 'Free Advancements',
      removedAspects: 'Aspects shed',
      parts: 'Advantages and Disadvantages',
      on: 'Switched on',
      entryId: 'Library entry',
      isWielded: 'Wielded',
      isEquipped: 'Equipped',
      isIntegrated: 'Integrated',
      natural: 'Natural Armor',
      apparelId: 'Held by Apparel',
      breakValue: 'Break Value',
    },
    valueNames: {
      alignment: Object.fromEntries(dbu.ALIGNMENTS.map((name, index) => [index - 2, name])),
      size: { ...WEAPON_SIZE_NAMES, ...capitalizeAll(dbu.SIZES) },
      layer: capitalizeAll(dbu.LAYERS),
      raceIncreases: dbu.ATTRIBUTE_NAMES,
      balanced: dbu.ATTRIBUTE_NAMES,
      raceSaves: dbu.SAVE_NAMES,
      perks: dbu.PERK_NAMES,
      foundation: dbu.FOUNDATION_NAMES,
      category: dbu.APPAREL_NAMES,
      stat: dbu.STAT_NAMES,
      scale: dbu.SCALE_NAMES,
      method: dbu.METHOD_NAMES,
      modifiers: dbu.FUSION_MODIFIER_NAMES,
      type: { ...dbu.TYPE_NAMES, ...dbu.FOUNDATION_NAMES },
      tier: dbu.TIER_NAMES,
    },
  },
  gempire: {
    defaultBuild: createGemBuild(),
    fieldNames: { ...gempire.RANK_NAMES, ...gempire.FUSION_NAMES, advanced: 'Advanced Technology', pp: 'Points' },
    valueNames: { type: gempire.ABILITY_TYPE_NAMES, stat: gempire.ADJUSTABLE_NAMES },
  },
}
