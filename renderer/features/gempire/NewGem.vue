<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/app/campaign'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { ERAS } from './entries'
import GemstoneField from './GemstoneField.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const router = useRouter()
const gem = ref({ name: '', gemstone: null as string | null, era: 2 })

async function createGem(): Promise<void> {
  const id = (await campaign.run('gem.create', gem.value))?.created
  if (!id) return
  emit('close')
  await router.push({ name: 'character', params: { id, tab: 'build' } })
}
</script>

<template>
  <ModalDialog title="New gem" action="Create" @close="emit('close')" @submit="createGem">
    <TextField v-model="gem.name" label="Name" required />
    <div class="fields">
      <GemstoneField v-model="gem.gemstone" />
      <SelectField v-model="gem.era" label="Made in" :options="ERAS" />
    </div>
    <p class="muted small">
      The gemstones marked “Example” are our own, not the game’s. Put your table’s in the Library.
    </p>
  </ModalDialog>
</template>
