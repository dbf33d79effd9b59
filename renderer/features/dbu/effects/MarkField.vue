<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { computed } from 'vue'
import type { ResourceView } from '@shared/dbu/effects/views'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'

const props = defineProps<{ ownerId: string; mark: ResourceView }>()
const campaign = useCampaign()
const targets = useQuery('targets', () => ({ id: props.ownerId }))
const options = computed(() => {
  const { marked } = props.mark
  const characters = uniqBy([...(targets.value ?? []), ...(marked ? [marked] : [])], ({ id }) => id)
  return [{ value: null, label: 'Nobody' }, ...characters.map(({ id, name }) => ({ value: id, label: name }))]
})
</script>

<template>
  <SelectField
    :label="mark.name"
    hide-label
    :options="options"
    :model-value="mark.marked?.id ?? null"
    @update:model-value="campaign.run('dbu.setMark', { id: ownerId, resourceId: mark.id, targetId: $event ?? null })"
  />
</template>
