<script setup lang="ts">
import type { GemSheet } from '@shared/gempire/views'
import { FUSION_NAMES, RANKS, RANK_NAMES } from '@shared/gempire/constants'
import { formatSignedNumber } from '@shared/text'
import { createAbilityItem, createWeaponItem } from './gem-items'
import PrintBoxes from './PrintBoxes.vue'
import PrintHeader from './PrintHeader.vue'
import PrintList from './PrintList.vue'
import PrintNotes from './PrintNotes.vue'

/** Without `sheet`, it renders a blank sheet. */
const { sheet } = defineProps<{ sheet?: GemSheet; badges?: string[] }>()
const getBlankLineCount = (count: number): number => (sheet ? 0 : count)
const headerDetails = sheet
  ? [
      sheet.summary,
      sheet.pp && `${sheet.pp.spent.total} of ${sheet.pp.earned.total} pp spent`,
      `Can start: ${sheet.unlocks.map((type) => FUSION_NAMES[type]).join(', ') || 'no fusion'}`,
      sheet.player,
    ]
  : ['Name ______________________', 'Gemstone ______________', 'Era ____', 'pp ____', 'Unlocks ______________']
</script>

<template>
  <PrintHeader :title="sheet?.name ?? 'Gempire'" :portrait="sheet?.portrait" :facts="headerDetails" :badges="badges" />
  <slot />
  <p v-if="sheet?.inside" class="panel">
    She is fused into <b>{{ sheet.inside.name }}</b>.
  </p>
  <div class="boxes">
    <p class="box writable">
      <b>Base Health {{ sheet?.baseHealth.total }}</b>
      <template v-if="sheet && !sheet.inside && sheet.hp !== sheet.baseHealth.total">now {{ sheet.hp }} hp</template>
    </p>
  </div>
  <h2>Stats</h2>
  <PrintBoxes
    :boxes="[
      ['Size in tiles', sheet?.size.total],
      [
        'Base arms',
        sheet?.baseArms.total,
        sheet && !sheet.inside && sheet.arms !== sheet.baseArms.total ? `now ${sheet.arms}` : '',
      ],
      ['Melee damage', sheet?.meleeDamage.total],
      ['Speed', sheet?.speed.total],
      ['Caste-Position', sheet?.caste.total],
    ]"
  />
  <h2>Ranks<span class="subtle">: 1d20 plus the rank</span></h2>
  <PrintBoxes
    :boxes="RANKS.map((rank) => [rank, sheet && formatSignedNumber(sheet.ranks[rank].total), RANK_NAMES[rank]])"
  />
  <PrintList
    title="Components"
    :items="
      sheet?.fusion?.components.map(({ name, summary, spr, baseHealth, share }) => ({
        name,
        text: `${summary} · SPR ${spr} · Base Health ${baseHealth} · would leave with ${share} hp`,
      }))
    "
  />
  <PrintList
    title="Gemstone Abilities"
    :items="sheet?.abilities.map(createAbilityItem)"
    :lines="getBlankLineCount(5)"
  />
  <PrintList title="Summoned" :items="sheet?.summoned.map(createWeaponItem)" />
  <PrintList title="Hardlight Weapons" :items="sheet?.weapons.map(createWeaponItem)" :lines="getBlankLineCount(4)" />
  <PrintList
    title="Limb Enhancers"
    :items="
      sheet?.enhancers.map((each) =>
        createWeaponItem({ ...each, name: `${each.name} (${each.attached ? 'attached' : 'not attached'})` }),
      )
    "
    :lines="getBlankLineCount(3)"
  />
  <PrintList
    title="Certifications"
    :items="sheet?.certifications.map(({ field, name }) => ({ name: field, text: name }))"
    :lines="getBlankLineCount(3)"
  />
  <PrintList title="To check" :items="sheet?.warnings.map((text) => ({ text }))" />
  <PrintList v-if="!sheet" title="Notes" :lines="3" />
  <PrintNotes :notes="sheet?.notes" :gm-notes="sheet?.gmNotes" />
</template>
