<script setup lang="ts">
import { useCampaign } from '@renderer/app/campaign'
import RuleLink from '@renderer/ui/RuleLink.vue'
import CharacterPicker from '../pickers/CharacterPicker.vue'

defineProps<{ id: string }>()
const campaign = useCampaign()
</script>

<template>
  <div class="row nowrap">
    <CharacterPicker
      label="Lie, persuade or threaten"
      :chosen="null"
      :except="[id]"
      @pick="campaign.run('gem.social', { actor: id, target: $event })"
    />
    <RuleLink rule="SOC-2" />
  </div>
</template>
