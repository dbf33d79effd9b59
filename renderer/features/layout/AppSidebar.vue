<script setup lang="ts">
import {
  Blend,
  BookOpen,
  CalendarDays,
  ChevronsUpDown,
  Redo2,
  ScrollText,
  Search,
  Settings,
  Swords,
  Undo2,
  Users,
} from '@lucide/vue'
import { useRoute } from 'vue-router'
import { ACTIONS } from '@shared/actions'
import type { Overview } from '@shared/views'
import { dispatchAction, formatShortcut } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { GAMES } from '@renderer/app/games'
import AppLogo from '@renderer/ui/AppLogo.vue'
import StartSession from '../sessions/StartSession.vue'

const props = defineProps<{ overview: Overview }>()
const campaign = useCampaign()
const route = useRoute()
const SCREEN_ICONS = {
  roster: Users,
  lab: Blend,
  encounters: Swords,
  ledger: ScrollText,
  sessions: CalendarDays,
  library: BookOpen,
  settings: Settings,
}

function getBadgeText(screen: string): string | undefined {
  const { encounter, session } = props.overview
  if (screen === 'encounters' && encounter) return encounter.round ? `R${encounter.round}` : 'Live'
  return screen === 'sessions' && session ? String(session.number) : undefined
}
</script>

<template>
  <nav class="sidebar" aria-label="Campaign">
    <RouterLink :to="{ name: 'campaigns' }" class="campaign" title="Switch campaign">
      <AppLogo class="logo" />
      <span class="grow">
        <span class="line-clamp name">{{ overview.name }}</span>
        <span class="truncate game">{{ GAMES[overview.game].name }}</span>
      </span>
      <ChevronsUpDown aria-hidden="true" />
    </RouterLink>
    <button class="item" title="Go to anything" @click="dispatchAction('palette')">
      <Search aria-hidden="true" /><span>Go to…</span
      ><kbd class="align-end">{{ formatShortcut(ACTIONS.palette.keys) }}</kbd>
    </button>
    <RouterLink v-for="(icon, name) in SCREEN_ICONS" :key="name" v-slot="{ href, navigate }" :to="{ name }" custom>
      <a
        class="item"
        :href="href"
        :title="ACTIONS[name].label"
        :aria-current="route.name === name || (name === 'roster' && route.name === 'character') ? 'page' : undefined"
        @click="navigate"
      >
        <component :is="icon" aria-hidden="true" /><span>{{ ACTIONS[name].label }}</span>
        <span v-if="getBadgeText(name)" class="align-end note" aria-hidden="true">{{ getBadgeText(name) }}</span>
      </a>
    </RouterLink>
    <span class="grow" />
    <StartSession class="item start" title="Start the next play session" />
    <button
      class="item"
      :disabled="!overview.undo"
      :title="overview.undo ?? 'Undo'"
      @click="campaign.applyHistoryStep('undo')"
    >
      <Undo2 aria-hidden="true" /><span class="line-clamp small">Undo{{ overview.undo && `: ${overview.undo}` }}</span>
    </button>
    <button
      class="item"
      :disabled="!overview.redo"
      :title="overview.redo ?? 'Redo'"
      @click="campaign.applyHistoryStep('redo')"
    >
      <Redo2 aria-hidden="true" /><span class="line-clamp small">Redo{{ overview.redo && `: ${overview.redo}` }}</span>
    </button>
  </nav>
</template>

<style scoped>
.sidebar {
  display: flex;
  flex-direction: column;
  grid-row: 1 / -1;
  gap: 2px;
  width: clamp(176px, 16vw, 236px);
  padding: 12px 10px;
  contain: strict;
  overflow: hidden auto;
  border-right: 1px solid light-dark(transparent, #2b2939);
  background: var(--chrome-background);
  color: #c5c1d6;
}
.sidebar :focus-visible {
  outline-color: var(--chrome-accent);
}
.campaign {
  display: flex;
  align-items: center;
  gap: 9px;
  margin-bottom: 10px;
  padding: 8px 6px;
  border-radius: var(--radius-small);
}
.logo {
  flex: none;
  width: 32px;
}
.name {
  color: #fff;
  font: 650 15px/1.15 var(--display-font);
}
.game {
  display: block;
  font-size: 11px;
  font-weight: 400;
}
.item {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 7px 10px;
  border-radius: var(--radius-small);
  font-weight: 500;
  white-space: nowrap;
}
.item:hover:not(:disabled),
.campaign:hover {
  background: #2a2739;
  color: #fff;
}
.item[aria-current] {
  background: #322e44;
  color: #fff;
}
.item[aria-current] svg,
.note {
  color: var(--chrome-accent);
}
.note {
  font-size: 12px;
  font-weight: 650;
}
.start {
  margin-bottom: 8px;
  border: 1px solid #48445e;
  color: #fff;
}
/* Icons only. The labels stay in the accessibility tree. */
@media (width < 940px) {
  .sidebar {
    gap: 0;
    width: 48px;
    padding: 2px 4px;
  }
  .item,
  .campaign {
    position: relative;
    flex: 0 1 36px;
    justify-content: center;
    min-height: 22px;
    margin: 0;
    padding: 0;
    outline-offset: -2px;
  }
  .logo {
    width: 24px;
  }
  .sidebar :deep(:is(.item, .campaign) > :not(:first-child)) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
</style>
