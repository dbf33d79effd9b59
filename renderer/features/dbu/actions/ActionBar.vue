<script setup lang="ts">
import { computed, nextTick, onScopeDispose, ref, useTemplateRef, watch, type Component } from 'vue'
import type { ActionBarItem, ActionTarget } from '@shared/dbu/maneuvers/views'
import { formatCount } from '@shared/text'
import type { EncounterView, ManualSelection } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import { useDigitShortcuts, useLetterShortcut } from '@renderer/ui/pending-input'
import ActionPips from './ActionPips.vue'
import { runItem } from './armed-action'
import AttackForm from './AttackForm.vue'
import { currentActionBar } from './current-bar'
import ManeuverForm from './ManeuverForm.vue'
import MoreActions from './MoreActions.vue'
import MovementForm from './MovementForm.vue'
import SettingsForm from './SettingsForm.vue'

const props = defineProps<{ encounter: EncounterView; picked?: ManualSelection }>()
const FORMS: Record<ActionTarget['kind'], Component> = {
  attack: AttackForm,
  character: ManeuverForm,
  characters: ManeuverForm,
  square: MovementForm,
}
const MAX_BUTTONS = 9

const campaign = useCampaign()
const root = useTemplateRef('root')
const moreActions = useTemplateRef('moreActions')
const bar = useQuery('dbu.actionBar', () => ({ encounter: props.encounter.id, picked: props.picked }))
const armedKey = ref<string>()

const actor = computed(() => props.encounter.combatants.find(({ id }) => id === bar.value?.id))
const buttons = computed(() => bar.value?.items.filter(({ isPrimary }) => isPrimary).slice(0, MAX_BUTTONS) ?? [])
const armedItem = computed(() => bar.value?.items.find(({ key }) => key === armedKey.value))
/** A pending prompt replaces the bar. */
const isShown = computed(() => !campaign.overview?.prompt)

watch([() => bar.value?.id, isShown], () => (armedKey.value = undefined))
watch(bar, (current) => (currentActionBar.value = current))
onScopeDispose(() => (currentActionBar.value = null))

function getForm({ command, target }: ActionBarItem): Component {
  if (command.name === 'dbu.move') return MovementForm
  return target ? FORMS[target.kind] : SettingsForm
}

function activateItem(item: ActionBarItem | undefined): void {
  if (!item || !isShown.value) return
  const needsInput = Boolean(item.target ?? item.settings?.length)
  armedKey.value = needsInput ? item.key : undefined
  if (!needsInput) void runItem(item)
}

async function closeForm(): Promise<void> {
  const index = buttons.value.findIndex(({ key }) => key === armedKey.value)
  armedKey.value = undefined
  await nextTick()
  if (isShown.value)
    root.value?.querySelectorAll<HTMLElement>('.item')[Math.max(0, index)]?.focus({ preventScroll: true })
}

const formatCost = ({ cost, freeUses }: ActionBarItem): string =>
  [freeUses && 'Free use', cost].filter(Boolean).join(' · ') || 'Free'

const formatDetails = ({ label, cost, usesLeft, blockedReason, summary }: ActionBarItem): string =>
  [label, cost, usesLeft !== undefined && `${formatCount(usesLeft, 'use')} left`, blockedReason ?? summary]
    .filter(Boolean)
    .join('\n')

useDigitShortcuts((digit) => activateItem(buttons.value[digit - 1]))
useLetterShortcut('M', async () => {
  if (!isShown.value) return
  armedKey.value = undefined
  await nextTick()
  moreActions.value?.open()
})
defineExpose({ closeForm })
</script>

<template>
  <section
    v-if="bar && actor"
    v-show="isShown"
    ref="root"
    class="card bar"
    :class="{ armed: armedItem }"
    aria-label="Actions"
  >
    <div class="items-row" :class="{ covered: armedItem }">
      <div class="actor">
        <b class="line-clamp">{{ actor.name }}</b>
        <ActionPips :actions="bar.actions" :counter-actions="bar.counterActions" />
      </div>
      <div class="items">
        <button
          v-for="(item, index) in buttons"
          :key="item.key"
          class="item"
          :class="[item.group, { blocked: item.blockedReason }]"
          :title="formatDetails(item)"
          :aria-keyshortcuts="String(index + 1)"
          @click="activateItem(item)"
        >
          <b class="truncate">{{ item.label }}</b>
          <kbd aria-hidden="true">{{ index + 1 }}</kbd>
          <span class="truncate cost">{{ formatCost(item) }}</span>
        </button>
        <p v-if="bar.items.length === 0" class="muted">Can take no action now.</p>
        <MoreActions v-if="bar.items.length > 0" ref="moreActions" :items="bar.items" @pick="activateItem" />
      </div>
    </div>
    <component
      :is="getForm(armedItem)"
      v-if="armedItem"
      :key="armedItem.key"
      :item="armedItem"
      :actor-id="bar.id"
      :encounter="encounter"
      @close="closeForm"
    />
  </section>
</template>

<style scoped>
/* The form covers the buttons, so that arming an action moves no token from under the pointer. */
.bar {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  min-height: 74px;
  margin-top: calc(10px - var(--gap));
  padding: 6px 8px 6px 12px;
}
.bar > * {
  grid-area: 1 / 1;
}
.bar.armed {
  border-color: var(--accent);
  background: linear-gradient(90deg, var(--accent-soft), var(--card) 45%);
}
.covered {
  visibility: hidden;
}
.items-row {
  display: flex;
  gap: 6px;
}
.actor {
  display: grid;
  flex: none;
  align-content: center;
  gap: 6px;
  width: clamp(80px, 9cqw, 170px);
  font-family: var(--display-font);
}
.items {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(128px, 1fr));
  gap: 4px;
  min-width: 0;
}
.items > p {
  align-self: center;
}
.item {
  --tone: var(--line-strong);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-content: center;
  align-items: center;
  column-gap: 3px;
  padding: 2px 4px 2px 7px;
  border: 1px solid var(--line-strong);
  border-left: 3px solid var(--tone);
  border-radius: var(--radius-small);
  background: color-mix(in oklab, var(--tone) 7%, var(--card));
  font-size: clamp(12.5px, 0.9cqw, 15px);
  line-height: 1.25;
}
.item:hover {
  border-color: var(--accent);
}
.attack {
  --tone: var(--accent);
}
.technique {
  --tone: var(--ki);
}
.ability,
.transformation {
  --tone: var(--deep);
}
.item.blocked {
  border-style: dashed;
  border-left-style: solid;
  background: none;
  color: var(--muted);
}
kbd {
  padding: 0 3px;
  border-color: var(--line-strong);
  color: var(--muted);
  font-size: 10px;
  line-height: 1.3;
}
.cost {
  grid-column: 1 / -1;
  color: var(--muted);
  font-size: 0.88em;
}
</style>
