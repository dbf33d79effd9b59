<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { ref, useTemplateRef, watch } from 'vue'
import { LIMITS } from '@shared/limits'
import type { EncounterView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import CharacterPicker from '../pickers/CharacterPicker.vue'
import PendingOffers from './PendingOffers.vue'
import { scrollWithinPanel } from './scroll'
import './side-colors.css'
import TurnOrderRow from './TurnOrderRow.vue'

const props = defineProps<{ encounter: EncounterView; selected?: string }>()
const emit = defineEmits<{ select: [id: string] }>()
const campaign = useCampaign()
const copyCount = ref<number>()
const addsHidden = ref(false)
const list = useTemplateRef('list')

async function addCombatant(id: string): Promise<void> {
  const payload = { encounter: props.encounter.id, id, copies: copyCount.value, hidden: addsHidden.value }
  if (await campaign.run('encounter.add', payload)) copyCount.value = undefined
}
// Deferred to the next frame to avoid a forced layout.
watch(
  () => props.encounter.turn,
  () => requestAnimationFrame(() => scrollWithinPanel(list.value?.querySelector('.turn'))),
  { flush: 'post' },
)
</script>

<template>
  <section class="card flush" aria-label="Turn order">
    <ol ref="list" class="scroll grow">
      <TurnOrderRow
        v-for="each in encounter.combatants"
        :key="each.id"
        :encounter-id="encounter.id"
        :combatant="each"
        :is-selected="each.id === selected"
        :is-ended="encounter.status === 'ended'"
        @select="emit('select', each.id)"
      />
    </ol>
    <PendingOffers :combatants="encounter.combatants" :selected="selected" @select="emit('select', $event)" />
    <div v-if="encounter.status !== 'ended'" class="row nowrap add">
      <CharacterPicker
        class="grow"
        label="Add"
        :except="copyCount ? [] : encounter.combatants.map(({ id }) => id)"
        @pick="addCombatant"
      />
      <NumberField
        v-model="copyCount"
        label="Copies to add, in place of the character"
        hide-label
        :min="1"
        :max="LIMITS.combatants"
        optional
        placeholder="Copies"
      />
      <IconButton
        label="Hide new combatants"
        :icon="addsHidden ? EyeOff : Eye"
        :aria-pressed="addsHidden"
        @click="addsHidden = !addsHidden"
      />
    </div>
  </section>
</template>

<style scoped>
.add > .number {
  flex: 0 1 72px;
  min-width: 0;
}
.add > :first-child {
  flex: 1 0 auto;
}
.add :deep(.input) {
  padding-inline: 5px;
}
.add > .icon {
  width: 26px;
}
.add {
  gap: 4px;
  padding: 8px;
  border-top: 1px solid var(--line);
}
@container (width < 760px) {
  .row.add {
    flex-wrap: wrap;
  }
}
</style>
