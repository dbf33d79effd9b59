import type { RouteRecordRaw } from 'vue-router'
import CampaignLayout from './features/layout/CampaignLayout.vue'
import RosterScreen from './features/roster/RosterScreen.vue'

/** The Roster is the first screen after a launch, so it is the only one in the initial bundle. */
export const routes: RouteRecordRaw[] = [
  { name: 'campaigns', path: '/campaigns', component: () => import('./features/campaigns/CampaignsScreen.vue') },
  {
    path: '/',
    component: CampaignLayout,
    children: [
      { name: 'roster', path: '', component: RosterScreen },
      {
        name: 'character',
        path: 'characters/:id/:tab?',
        props: true,
        component: () => import('./features/character/CharacterScreen.vue'),
      },
      { name: 'lab', path: 'lab', component: () => import('./features/lab/LabScreen.vue') },
      {
        name: 'encounters',
        path: 'encounters/:id?',
        props: true,
        component: () => import('./features/encounter/EncountersScreen.vue'),
      },
      { name: 'ledger', path: 'ledger', component: () => import('./features/ledger/LedgerScreen.vue') },
      {
        name: 'sessions',
        path: 'sessions/:id?',
        props: true,
        component: () => import('./features/sessions/SessionsScreen.vue'),
      },
      { name: 'library', path: 'library', component: () => import('./features/library/LibraryScreen.vue') },
      { name: 'settings', path: 'settings', component: () => import('./features/settings/SettingsScreen.vue') },
    ],
  },
]

/** Loads the lazy screens, so that the first visit to each is as fast as later ones. */
export function preloadScreens(): void {
  const loaders = import.meta.glob(['./features/**/*{Screen,Sheet,Lab,Combatant}.vue', '!**/RosterScreen.vue'])
  for (const loadScreen of Object.values(loaders)) void loadScreen()
}
