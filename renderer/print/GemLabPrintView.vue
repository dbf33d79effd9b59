<script setup lang="ts">
import type { GemPreview } from '@shared/gempire/views'
import { FUSION_NAMES } from '@shared/gempire/constants'
import { formatPercent, formatCount } from '@shared/text'
import { createWeaponItem } from './gem-items'
import GemPrintView from './GemPrintView.vue'
import PrintHeader from './PrintHeader.vue'
import PrintList from './PrintList.vue'

defineProps<{ preview: GemPreview }>()
</script>

<template>
  <GemPrintView v-if="preview.sheet" :sheet="preview.sheet">
    <p class="panel">
      <b>A preview: this has not happened.</b> {{ FUSION_NAMES[preview.type] }},
      {{ formatCount(preview.slots, 'Action Slot') }}. The rolls must add up to more than {{ preview.target }}.
      {{ preview.frown }}
    </p>
    <PrintList
      title="Chance, by instigator"
      :items="
        preview.instigators.map(({ who, chance, best, unlocked, missing }) => ({
          name: who.name,
          text: [
            formatPercent(chance),
            best && 'best',
            !unlocked && 'not unlocked',
            missing > 0 && `${missing} SPR missing`,
          ]
            .filter(Boolean)
            .join(' · '),
        }))
      "
    />
  </GemPrintView>
  <PrintHeader v-else title="Fusion Lab" />
  <PrintList title="Fused weapon" :items="preview.weapon ? [createWeaponItem(preview.weapon)] : []" />
  <PrintList title="Not yet met" :items="preview.unmet" />
</template>
