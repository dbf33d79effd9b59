// Each game's components for the shared screens. They load on first use.
import { defineAsyncComponent as lazy } from 'vue'
import type { GameId } from '@shared/records'
import type { GameScreens } from './app/games'

export const gameScreens: Record<GameId, GameScreens> = {
  dbu: {
    NewCharacter: lazy(() => import('./features/dbu/builder/NewCharacter.vue')),
    Sheet: lazy(() => import('./features/dbu/sheet/DbuSheet.vue')),
    Builder: lazy(() => import('./features/dbu/builder/DbuBuilder.vue')),
    PartyActions: lazy(() => import('./features/dbu/PartyActions.vue')),
    Lab: lazy(() => import('./features/dbu/lab/DbuLab.vue')),
    Combatant: lazy(() => import('./features/dbu/combat/DbuCombatant.vue')),
    ActionBar: lazy(() => import('./features/dbu/actions/ActionBar.vue')),
    BattlefieldBadges: lazy(() => import('./features/dbu/battlefield/BattlefieldBadges.vue')),
    EncounterOdds: lazy(() => import('./features/dbu/odds/EncounterOdds.vue')),
    BattlefieldPicks: lazy(() => import('./features/dbu/battlefield/BattlefieldPicks.vue')),
    Offers: lazy(() => import('./features/dbu/effects/OfferList.vue')),
    BondActions: lazy(() => import('./features/dbu/bonds/BondActions.vue')),
    NewBond: lazy(() => import('./features/dbu/bonds/NewBond.vue')),
    Library: lazy(() => import('./features/dbu/library/DbuLibrary.vue')),
    Settings: lazy(() => import('./features/dbu/RuleSettings.vue')),
  },
  gempire: {
    NewCharacter: lazy(() => import('./features/gempire/NewGem.vue')),
    Sheet: lazy(() => import('./features/gempire/GemSheet.vue')),
    Builder: lazy(() => import('./features/gempire/GemBuilder.vue')),
    PartyActions: lazy(() => import('./features/gempire/AwardPp.vue')),
    Lab: lazy(() => import('./features/gempire/GemLab.vue')),
    Combatant: lazy(() => import('./features/gempire/GemCombatant.vue')),
    BondActions: lazy(() => import('./features/gempire/BondActions.vue')),
    Library: lazy(() => import('./features/gempire/GemLibrary.vue')),
    Settings: lazy(() => import('./features/gempire/RuleSettings.vue')),
  },
}
