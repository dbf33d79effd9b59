<script setup lang="ts">
import { ref } from 'vue'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import TextField from '@renderer/ui/TextField.vue'

const props = defineProps<{ ids: string[] }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const existingTags = useQuery('tags', () => ({}))
const tag = ref('')
const tagged = ref(true)
const OPERATIONS = [
  { value: true, label: 'Add' },
  { value: false, label: 'Remove' },
]

async function applyTag(): Promise<void> {
  if (await campaign.run('character.tag', { ids: props.ids, tag: tag.value.trim(), tagged: tagged.value }))
    emit('close')
}
</script>

<template>
  <ModalDialog
    :title="`Tag ${formatCount(ids.length, 'character')}`"
    :action="tagged ? 'Add tag' : 'Remove tag'"
    @close="emit('close')"
    @submit="applyTag"
  >
    <div class="row bottom">
      <TextField v-model="tag" class="grow" label="Tag" placeholder="Such as Party" required />
      <SegmentedField v-model="tagged" label="Add or remove" hide-label :options="OPERATIONS" />
    </div>
    <div v-if="existingTags?.length" class="row" role="group" aria-label="Existing tags">
      <button
        v-for="each in existingTags"
        :key="each"
        type="button"
        class="btn compact"
        :aria-pressed="tag === each"
        @click="tag = each"
      >
        <span class="truncate">{{ each }}</span>
      </button>
    </div>
  </ModalDialog>
</template>
