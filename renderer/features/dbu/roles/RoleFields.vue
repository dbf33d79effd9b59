<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Role } from '@shared/dbu/roles/commands'
import {
  ADVERSARY_CATEGORY_NAMES,
  MAX_PLAYER_COUNT,
  MINION_KIND_NAMES,
  type AdversaryCategory,
  type MinionKind,
} from '@shared/dbu/roles/constants'
import type { Adversary } from '@shared/dbu/roles/stored'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import CharacterPicker from '../../pickers/CharacterPicker.vue'

type RoleKind = MinionKind | AdversaryCategory | null
const DEFAULT_PLAYER_COUNT = 4

defineProps<{ characterId?: string }>()
const role = defineModel<Role>({ required: true })
const minion = computed(() => (role.value && 'minionKind' in role.value ? role.value : undefined))
const adversary = computed(() => (role.value && 'adversary' in role.value ? role.value.adversary : undefined))
const kind = computed((): RoleKind => minion.value?.minionKind ?? adversary.value?.category ?? null)
// Only a fight creates a Duplicate.
const options = computed((): { value: RoleKind; label: string }[] => [
  { value: null, label: 'Ordinary character' },
  ...createOptions(MINION_KIND_NAMES).filter(({ value }) => value !== 'duplicate' || value === kind.value),
  ...createOptions(ADVERSARY_CATEGORY_NAMES),
])

const isMinionKind = (value: string): value is MinionKind => value in MINION_KIND_NAMES

function editAdversary(change: Partial<Adversary>): void {
  role.value = { adversary: { category: 'standard', playerCount: DEFAULT_PLAYER_COUNT, ...adversary.value, ...change } }
}

function setKind(value: RoleKind | undefined): void {
  if (!value) role.value = null
  else if (isMinionKind(value)) role.value = { minionKind: value, masterId: minion.value?.masterId ?? null }
  else editAdversary({ category: value })
}
</script>

<template>
  <div class="row bottom">
    <SelectField label="Role" :options="options" :model-value="kind" @update:model-value="setKind" />
    <template v-if="minion">
      <CharacterPicker
        class="master"
        label="Master"
        :chosen="minion.masterId"
        :except="[characterId ?? null]"
        @pick="role = { ...minion, masterId: $event }"
      />
      <IconButton v-if="minion.masterId" label="No Master" :icon="X" @click="role = { ...minion, masterId: null }" />
    </template>
    <template v-if="adversary && adversary.category !== 'standard'">
      <NumberField
        label="Players faced"
        :min="1"
        :max="MAX_PLAYER_COUNT"
        :model-value="adversary.playerCount"
        @update:model-value="editAdversary({ playerCount: $event ?? 1 })"
      />
      <CheckField
        class="statstick"
        label="Statstick"
        :model-value="adversary.hasStatstick"
        @update:model-value="editAdversary({ hasStatstick: $event })"
      />
    </template>
  </div>
</template>

<style scoped>
.master {
  flex: 0 1 220px;
}
.statstick {
  padding-bottom: 7px;
}
</style>
