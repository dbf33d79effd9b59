<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import {
  ALIGNMENTS,
  ATTRIBUTE_NAMES,
  FOUNDATION_NAMES,
  MINOR_STAT_NAMES,
  SAVE_NAMES,
  type Stat,
} from '@shared/dbu/constants'
import { capitalizeText, formatCount } from '@shared/text'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import StatTile from '@renderer/ui/StatTile.vue'
import ManualRollToggle from '../../character/ManualRollToggle.vue'
import { rollFromSheet } from '../combat/roll'

const props = defineProps<{ sheet: DbuSheet }>()
const rollStat = (name: string): void => rollFromSheet(props.sheet.id, name)
const UNROLLED_STAT_LABELS = { tier: 'Tier of Power', ...MINOR_STAT_NAMES, stress: 'Stress Bonus' } as const
/** The stats whose id differs from their key in the sheet. */
const STAT_IDS: Partial<Record<keyof typeof UNROLLED_STAT_LABELS, Stat>> = {
  damageReduction: 'damage-reduction',
  boostedSpeed: 'speed.boosted',
  superStacks: 'super-stacks',
}
</script>

<template>
  <section class="card" aria-label="Attributes">
    <h2>Attribute Modifiers</h2>
    <div class="tiles attributes">
      <StatTile
        v-for="(name, key) in ATTRIBUTE_NAMES"
        :key="key"
        :label="name"
        :value="sheet.modifiers[key]"
        :stat="`mod.${key}`"
      >
        Score <NumberWithBreakdown :label="`${name} Score`" :value="sheet.scores[key]" :stat="`score.${key}`" />
      </StatTile>
    </div>
  </section>
  <section class="card" aria-label="Rolls">
    <div class="row">
      <h2 class="grow">Rolls</h2>
      <ManualRollToggle />
    </div>
    <p class="muted small">
      Combat {{ sheet.dice.combat }} · saves {{ sheet.dice.save }} · Critical +{{ sheet.dice.critical }} · Greater
      {{ sheet.dice.greater }}
    </p>
    <div class="tiles rolls">
      <StatTile label="Strike" :value="sheet.strike" stat="strike" @roll="rollStat('strike')" />
      <template v-for="(name, key) in FOUNDATION_NAMES" :key="key">
        <StatTile
          v-if="sheet.strikes[key].total !== sheet.strike.total"
          :label="`${name} Strike`"
          :value="sheet.strikes[key]"
          :stat="`strike.${key}`"
          @roll="rollStat(`strike.${key}`)"
        />
      </template>
      <StatTile label="Dodge" :value="sheet.dodge" stat="dodge" @roll="rollStat('dodge')" />
      <StatTile
        v-for="(name, key) in FOUNDATION_NAMES"
        :key="key"
        :label="`${name} Wound`"
        :value="sheet.wounds[key]"
        :stat="`wound.${key}`"
        @roll="rollStat(`wound.${key}`)"
      />
      <StatTile label="Soak" :value="sheet.soak" stat="soak" />
      <StatTile
        v-for="(name, key) in SAVE_NAMES"
        :key="key"
        :label="name"
        :value="sheet.saves[key]"
        :stat="`save.${key}`"
        @roll="rollStat(`save.${key}`)"
      />
      <StatTile label="Might" :value="sheet.might" stat="might" @roll="rollStat('might')" />
      <StatTile label="Initiative" :value="sheet.initiative" stat="initiative" @roll="rollStat('initiative')" />
      <StatTile label="Stress Test" :value="sheet.stressTest" stat="stress" @roll="rollStat('stress')" />
      <StatTile label="Steadfast" :value="sheet.steadfast" stat="steadfast" @roll="rollStat('steadfast')" />
    </div>
    <ul class="row details small">
      <li v-for="(label, key) in UNROLLED_STAT_LABELS" :key="key">
        <span class="muted">{{ label }}</span>
        <NumberWithBreakdown :label="label" :value="sheet[key]" :stat="STAT_IDS[key] ?? key" />
      </li>
      <li>
        <span class="muted">Size</span> <b>{{ capitalizeText(sheet.size) }}</b>
      </li>
      <li>
        <span class="muted">Melee Range</span> <b>{{ formatCount(sheet.reach, 'Square') }}</b>
      </li>
      <li v-if="sheet.races.length > 0">
        <span class="muted">Race</span>
        <b>{{ sheet.races.join(', ') }}{{ sheet.subrace ? ` (${sheet.subrace})` : '' }}</b>
      </li>
      <li>
        <span class="muted">Alignment</span> <b>{{ ALIGNMENTS[sheet.alignment + 2] }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.attributes {
  /* Seven in a row from 560px up, and four below that. */
  grid-template-columns: repeat(auto-fit, minmax(clamp(12%, (560px - 100%) * 999, 22%), 1fr));
}
.rolls {
  grid-template-columns: repeat(auto-fill, minmax(122px, 1fr));
}
.details {
  gap: 4px 16px;
}
</style>
