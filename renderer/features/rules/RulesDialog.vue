<script setup lang="ts">
import MarkdownIt from 'markdown-it'
import { computed, ref } from 'vue'
import { matchesSearch } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import gemRules from '../../../docs/rules-gempire.md?raw'

const dbuRules = Object.values(
  import.meta.glob<string>('../../../docs/rules-dbu*.md', { query: '?raw', import: 'default', eager: true }),
).join('\n')

const props = defineProps<{ rule?: string }>()
const game = useCampaign().overview?.game
const markdown = new MarkdownIt().disable('link')
const search = ref('')
const focusedRule = ref(props.rule)

// The manual is the only source of this text. Each rule is a section whose heading starts with its id.
const sections = [game !== 'gempire' && dbuRules, game !== 'dbu' && gemRules]
  .flatMap((manual) => (manual ? manual.split(/^(?=#+ )/m) : []))
  .filter((section) => section.startsWith('### '))
const visibleSections = computed(() =>
  sections.filter((section) =>
    focusedRule.value ? section.startsWith(`### ${focusedRule.value} `) : matchesSearch(section, search.value),
  ),
)
</script>

<template>
  <ModalDialog title="Rules and rulings">
    <TextField
      v-if="!focusedRule"
      v-model="search"
      label="Search the rules"
      hide-label
      placeholder="Search the rules"
      type="search"
    />
    <!-- eslint-disable vue/no-v-html -- Our own manual, bundled at build time. -->
    <article
      v-for="section in visibleSections"
      :key="section"
      class="stack tight rule"
      v-html="markdown.render(section)"
    />
    <!-- eslint-enable vue/no-v-html -->
    <p v-if="visibleSections.length === 0" class="muted">No rule has those words.</p>
    <div v-if="focusedRule">
      <button type="button" class="btn" @click="focusedRule = undefined">Show all the rules</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.rule :deep(ul) {
  padding-left: 18px;
  list-style: disc;
}
.rule :deep(td) {
  overflow-wrap: normal;
}
@media (width < 760px) {
  .rule :deep(table) {
    font-size: 11px;
  }
  .rule :deep(:is(td, th)) {
    padding-inline: 3px;
  }
}
.rule :deep(strong) {
  color: var(--accent);
}
</style>
