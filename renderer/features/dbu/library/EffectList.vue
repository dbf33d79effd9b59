<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import type { Effect } from '@shared/dbu/effects/schema'
import { INITIAL_ADJUSTMENT } from './effects/descriptor-tables'
import EffectCard from './effects/EffectCard.vue'

/** With `opensOnlyEffect`, a list of one effect starts with its fields shown. */
const { noun = 'effect' } = defineProps<{ noun?: string; opensOnlyEffect?: boolean }>()
const effects = defineModel<Effect[] | undefined>()
const ID_LENGTH = 6
const list = useTemplateRef('list')
const addedId = ref<string>()

async function addEffect(): Promise<void> {
  // The id is random, so that a new effect never inherits the usage counts of a removed one.
  addedId.value = crypto.randomUUID().slice(0, ID_LENGTH)
  effects.value = [...(effects.value ?? []), { id: addedId.value, adjust: [structuredClone(INITIAL_ADJUSTMENT)] }]
  await nextTick()
  list.value?.querySelector<HTMLElement>(':scope > :nth-last-child(2) select')?.focus()
}

function removeEffect(index: number): void {
  effects.value = effects.value?.length === 1 ? undefined : effects.value?.toSpliced(index, 1)
  list.value?.querySelector<HTMLElement>(':scope > :last-child button')?.focus()
}
</script>

<template>
  <div ref="list" class="stack tight effects">
    <EffectCard
      v-for="(effect, index) in effects"
      :key="effect.id"
      :starts-open="effect.id === addedId || (opensOnlyEffect && effects?.length === 1)"
      :model-value="effect"
      @update:model-value="effects = effects?.with(index, $event)"
      @remove="removeEffect(index)"
    />
    <div>
      <button type="button" class="btn" @click="addEffect"><Plus aria-hidden="true" />Add {{ noun }}</button>
    </div>
  </div>
</template>

<style scoped>
.row > .effects {
  flex-basis: 100%;
}
/* The remove button of an option or an unlock stays beside its name. */
:global(li.item:has(.effects) > .icon) {
  align-self: start;
  margin-top: 22px;
}
</style>
