<script setup lang="ts">
import { Award } from '@lucide/vue'
import { ref } from 'vue'
import { useCampaign } from '@renderer/app/campaign'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'

const props = defineProps<{ ids: string[] }>()
const campaign = useCampaign()
const award = ref<{ label: string; pp: number } | null>(null)

async function submitAward(): Promise<void> {
  if (award.value && (await campaign.run('gem.award', { ids: props.ids, ...award.value }))) award.value = null
}
</script>

<template>
  <button class="btn compact" @click="award = { label: '', pp: 1 }"><Award aria-hidden="true" />Award pp</button>
  <ModalDialog v-if="award" title="Award pp" action="Award" @close="award = null" @submit="submitAward">
    <div class="row">
      <NumberField v-model="award.pp" label="pp" :min="1" />
      <TextField v-model="award.label" class="grow" label="For what" />
    </div>
    <p class="muted">A fusion gets none: each of her components gets the whole award. <RuleLink rule="GEM-18" /></p>
  </ModalDialog>
</template>
