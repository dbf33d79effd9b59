<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import { useCampaign } from '@renderer/app/campaign'
import CountStepper from '@renderer/ui/CountStepper.vue'
import EffectRows from './EffectRows.vue'
import MarkField from './MarkField.vue'

/** `detailed` adds the effects of each resource that has a stack. */
defineProps<{ sheet: DbuSheet; detailed?: boolean }>()
const campaign = useCampaign()
</script>

<template>
  <ul v-if="sheet.resources.length > 0" aria-label="Resources">
    <li v-for="resource in sheet.resources" :key="resource.id">
      <div class="row nowrap small">
        <b class="grow">{{ resource.name }}</b>
        <MarkField v-if="resource.marked !== undefined" class="grow" :owner-id="sheet.id" :mark="resource" />
        <template v-else>
          <span v-if="resource.max !== null" class="muted">max {{ resource.max }}</span>
          <CountStepper
            :label="resource.name"
            :max="resource.max ?? undefined"
            :model-value="resource.stacks"
            @update:model-value="
              campaign.run('dbu.setResource', { id: sheet.id, resourceId: resource.id, stacks: $event ?? 0 })
            "
          />
        </template>
      </div>
      <EffectRows v-if="detailed && resource.stacks > 0" :owner-id="sheet.id" :source="resource" />
    </li>
  </ul>
</template>
