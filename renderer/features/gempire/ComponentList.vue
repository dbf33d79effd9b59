<script setup lang="ts">
import { ref } from 'vue'
import type { GemSheet } from '@shared/gempire/views'
import { useCampaign } from '@renderer/app/campaign'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'
import CharacterLink from '../character/CharacterLink.vue'

const props = defineProps<{ sheet: GemSheet }>()
const { run } = useCampaign()
const actionText = ref('')

async function submitAction(actor: string | null): Promise<void> {
  if (await run('gem.act', { id: props.sheet.id, actor, what: actionText.value })) actionText.value = ''
}
</script>

<template>
  <div class="row">
    <h2 class="grow">Components <RuleLink rule="GEM-6" /></h2>
    <button class="btn compact" @click="run('gem.part', { id: sheet.id })">All part</button>
  </div>
  <div class="row nowrap">
    <TextField
      v-model="actionText"
      class="grow"
      label="What she says or does"
      draft
      hide-label
      placeholder="What she says or does"
    />
    <button class="btn" @click="submitAction(null)">All agree</button>
    <RuleLink rule="GEM-11" />
  </div>
  <ul class="divided">
    <li v-for="gem in sheet.fusion?.components" :key="gem.id" class="row" :aria-label="gem.name">
      <CharacterLink :who="gem" />
      <span class="muted small"
        >SPR {{ gem.spr }} · would leave with {{ gem.share }} hp <RuleLink rule="GEM-15"
      /></span>
      <span class="row align-end">
        <button class="btn compact" @click="submitAction(gem.id)">Acts alone</button>
        <button class="btn compact" title="The others consent" @click="run('gem.leave', { id: gem.id, consent: true })">
          Leaves
        </button>
        <button
          class="btn compact"
          title="The others may resist"
          @click="run('gem.leave', { id: gem.id, consent: false })"
        >
          Breaks away
        </button>
      </span>
    </li>
  </ul>
</template>
