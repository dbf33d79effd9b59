<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/app/campaign'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'
import RaceField from './RaceField.vue'

const props = defineProps<{ masterId: string }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const router = useRouter()
const fields = ref({ name: '', race: null as string | null })

async function createMinion(): Promise<void> {
  const id = (await campaign.run('dbu.createMinion', { masterId: props.masterId, ...fields.value }))?.created
  if (!id) return
  emit('close')
  await router.push({ name: 'character', params: { id, tab: 'build' } })
}
</script>

<template>
  <ModalDialog title="New Minion" action="Create" @close="emit('close')" @submit="createMinion">
    <div class="row">
      <TextField v-model="fields.name" class="grow" label="Name" required />
      <RaceField v-model="fields.race" />
    </div>
    <p class="muted small">
      It has its Master’s Power Level, its race’s Primary Traits and two others, which you can change in its builder.
      <RuleLink rule="MIN-7" />
    </p>
  </ModalDialog>
</template>
