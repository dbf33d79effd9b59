<script setup lang="ts">
import { computed } from 'vue'
import type { ImportChoice, ImportPlan, ImportUpdate } from '@shared/import'
import { formatCount } from '@shared/text'
import { GAMES } from '@renderer/app/games'
import { toggleItem } from '@renderer/ui/format'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import TextField from '@renderer/ui/TextField.vue'
import ImportLinkRow from './ImportLinkRow.vue'
import ImportUpdateRow from './ImportUpdateRow.vue'

const { plan } = defineProps<{ plan: ImportPlan; existingNames: string[] }>()
const choice = defineModel<ImportChoice>({ required: true })
const MODES = [
  { value: 'update', label: 'Add and update' },
  { value: 'copies', label: 'Add as copies' },
  { value: 'campaign', label: 'New campaign' },
] as const
const characterCountText = computed(() => formatCount(plan.characters, 'character'))
/** With more updates than this, each starts collapsed. */
const MAX_EXPANDED_UPDATES = 12
const takenKeys = computed(() => new Set(choice.value.differences))
const links = computed(() => plan.links.filter(({ bonded }) => !bonded || choice.value.mode !== 'update'))

function setTakenKeys({ id, differences }: ImportUpdate, keys: string[]): void {
  const ownKeys = new Set(differences.map(({ key }) => key))
  choice.value.differences = [...[...takenKeys.value].filter((key) => !ownKeys.has(key)), ...keys]
  choice.value.update = toggleItem(choice.value.update, id, keys.length > 0)
}
</script>

<template>
  <p class="muted">
    {{ GAMES[plan.game].name }} · {{ characterCountText
    }}{{ plan.kind === 'campaign' ? ` · ${formatCount(plan.sessions, 'play session')}` : '' }}
  </p>
  <SegmentedField v-if="plan.fits" v-model="choice.mode" label="How" :options="MODES" @change="choice.links = {}" />
  <template v-if="choice.mode === 'campaign'">
    <p>A new campaign is made from the whole file. No other campaign changes.</p>
    <TextField v-model="choice.name" label="Campaign name" required />
    <p v-if="existingNames.includes(choice.name ?? '')" class="callout warning small">
      You have a campaign of this name already. Another name would tell them apart.
    </p>
  </template>
  <p v-else-if="choice.mode === 'copies'">
    Copies of {{ characterCountText }} join this campaign, linked only to each other.
  </p>
  <template v-else>
    <div v-if="plan.newcomers.count > 0">
      <h3>Added: {{ formatCount(plan.newcomers.count, 'character') }}</h3>
      <p class="muted">{{ plan.newcomers.some.map(({ name }) => name).join(', ') }}</p>
    </div>
    <div v-if="plan.updates.length > 0">
      <h3>Updated</h3>
      <p class="muted small">
        Tick what to take from the file. Bonds, damage, conditions, secrets and private notes stay as they are here.
      </p>
      <ul class="divided">
        <ImportUpdateRow
          v-for="update in plan.updates"
          :key="update.id"
          :update="update"
          :taken-keys="takenKeys"
          :starts-expanded="plan.updates.length <= MAX_EXPANDED_UPDATES"
          @take="setTakenKeys(update, $event)"
        />
      </ul>
    </div>
    <p v-if="plan.newcomers.count + plan.updates.length === 0">
      This campaign already has all of these characters, just as they are.
    </p>
  </template>
  <p v-if="plan.homebrew > 0 && choice.mode !== 'campaign'">
    {{ formatCount(plan.homebrew, 'library entry is', 'library entries are') }} added.
  </p>
  <div v-if="links.length > 0" class="stack tight">
    <h3>Turn into real bonds?</h3>
    <p class="muted small">A linked entry and its typed bonus are replaced by a bond, so that nothing counts twice.</p>
    <ImportLinkRow
      v-for="link in links"
      :key="link.key + choice.mode"
      v-model="choice.links"
      :link="link"
      :file-characters="plan.newcomers.some"
      :includes-roster="choice.mode !== 'campaign'"
    />
  </div>
  <div v-if="plan.skipped.length > 0" class="callout error">
    <b>These cannot be read, and will be skipped:</b>
    <ul class="bullets small">
      <li v-for="message in plan.skipped" :key="message">{{ message }}</li>
    </ul>
  </div>
  <div v-if="plan.remarks.length > 0">
    <h3>Kept as notes, or left as it is</h3>
    <ul class="bullets small muted">
      <li v-for="(remark, index) in plan.remarks" :key="index">{{ remark }}</li>
    </ul>
  </div>
</template>
