<script setup lang="ts">
import { ArrowDown, ArrowUp, UserMinus } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { LIMITS } from '@shared/limits'
import type { CombatantView, EncounterView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { getCurrentGame } from '@renderer/app/games'
import CountStepper from '@renderer/ui/CountStepper.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import CharacterLink from '../character/CharacterLink.vue'

const props = defineProps<{ encounter: EncounterView; combatant: CombatantView; sheet?: object | null }>()
const campaign = useCampaign()
const combatantRef = computed(() => ({ encounter: props.encounter.id, id: props.combatant.id }))
const orderIndex = computed(() => props.encounter.combatants.indexOf(props.combatant))
const isAlone = computed(() => props.encounter.combatants.every(({ id, held }) => held || id === props.combatant.id))

// The offers are at the top of the panel, which otherwise keeps its scroll position between combatants.
const panel = useTemplateRef('panel')
watch(
  () => props.combatant.offerCount > 0 && props.combatant.id,
  (ownerId) => ownerId && requestAnimationFrame(() => panel.value?.scrollTo({ top: 0 })),
)

function setInitiative(initiative: number | undefined): void {
  if (initiative !== undefined) void campaign.run('encounter.initiative', { ...combatantRef.value, initiative })
}
const keepOnRoster = (): unknown =>
  campaign.run('character.edit', { id: props.combatant.id, edits: [{ path: ['temporary'], after: false }] })
</script>

<template>
  <section ref="panel" class="card scroll" aria-label="Selected combatant">
    <h2><CharacterLink :who="combatant" :size="30" /></h2>
    <template v-if="encounter.status !== 'ended'">
      <div class="row nowrap tools">
        <NumberField
          :key="combatant.id"
          class="initiative"
          label="Initiative"
          hide-label
          :optional="combatant.initiative === null"
          :min="-LIMITS.number"
          placeholder="Init."
          :model-value="combatant.initiative ?? undefined"
          @update:model-value="setInitiative"
        />
        <IconButton
          label="Earlier in the order"
          :icon="ArrowUp"
          :disabled="orderIndex === 0"
          @click="campaign.run('encounter.reorder', { ...combatantRef, to: orderIndex - 1 })"
        />
        <IconButton
          label="Later in the order"
          :icon="ArrowDown"
          :disabled="orderIndex === encounter.combatants.length - 1"
          @click="campaign.run('encounter.reorder', { ...combatantRef, to: orderIndex + 1 })"
        />
        <IconButton
          v-if="!combatant.held"
          label="Remove from the encounter"
          :icon="UserMinus"
          @click="campaign.run('encounter.remove', combatantRef)"
        />
        <span v-if="encounter.round > 0 && !combatant.held" class="align-end small muted actions">
          Actions
          <CountStepper
            label="Actions"
            :max="20"
            :model-value="combatant.actions"
            @update:model-value="campaign.run('encounter.actions', { id: combatant.id, actions: $event ?? 0 })"
          />
        </span>
      </div>
      <p v-if="combatant.temporary" class="row small muted">
        A copy for this fight. <button class="btn compact" @click="keepOnRoster">Keep on the roster</button>
      </p>
      <p v-if="encounter.grid && !combatant.position && !combatant.held" class="row small muted">
        Not on the grid: click a square, or
        <button class="btn compact" @click="campaign.run('encounter.place', combatantRef)">Place anywhere</button>
      </p>
      <component :is="getCurrentGame().Combatant" v-if="sheet" :sheet="sheet" :is-alone="isAlone" />
      <p v-else class="callout error">This sheet cannot be worked out. Open it to see why.</p>
    </template>
    <p v-else class="muted">This encounter is over. Its log stays here for good.</p>
    <p v-if="encounter.notes" class="prose small muted">{{ encounter.notes }}</p>
  </section>
</template>

<style scoped>
.card {
  padding: 12px;
}
.card > :deep(*) {
  flex: none;
}
.tools {
  gap: 0;
}
.tools > .initiative {
  width: 62px;
  min-width: 0;
}
.actions {
  display: flex;
  align-items: center;
  white-space: nowrap;
}
@container (width < 760px) {
  .row.tools {
    flex-wrap: wrap;
  }
}
</style>
