<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Build } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import IconButton from '@renderer/ui/IconButton.vue'
import { formatEntrySubtitle, useLibraryEntries } from '../entries'
import EntryEffects from './EntryEffects.vue'
import OptionPicks from './OptionPicks.vue'

/** The picks in `build.traits` that `filter` accepts. It gets undefined for a trait that is not in the library. */
const { filter } = defineProps<{ filter: (trait: EntryOf<'trait'> | undefined) => boolean }>()
const build = defineModel<Build>({ required: true })
const traits = useLibraryEntries('trait')
const rows = computed(() =>
  build.value.traits
    .map((pick, index) => ({ pick, index, trait: traits.find(pick.id) }))
    .filter(({ trait }) => filter(trait)),
)
</script>

<template>
  <ul v-if="rows.length > 0 && traits.selectable.value.length > 0" class="divided">
    <li v-for="{ pick, index, trait } in rows" :key="`${index} ${pick.id}`" class="stack tight">
      <div class="row">
        <span class="grow">
          <b>{{ trait?.name ?? 'Not in this library' }}</b>
          <span v-if="trait" class="muted small">{{ formatEntrySubtitle(trait) }}</span>
        </span>
        <slot :pick="pick" :trait="trait" />
        <IconButton
          :label="`Remove ${trait?.name ?? `trait ${index + 1}`}`"
          :icon="Trash2"
          @click="build.traits = build.traits.toSpliced(index, 1)"
        />
      </div>
      <EntryEffects v-if="trait" :entry="trait" />
      <OptionPicks v-model="build.options" :entry="trait" />
    </li>
  </ul>
</template>
