import type { Component } from 'vue'
import type { GameId } from '@shared/records'
import { useCampaign } from './campaign'

export const GAMES: Record<GameId, { name: string; tagline: string }> = {
  dbu: { name: 'Dragon Ball Universe', tagline: 'Absorption, Possession and Fusion' },
  gempire: { name: 'Gempire', tagline: 'Gems, social rolls and gem fusion' },
}

/** The components that a game supplies to the shared screens. */
export interface GameScreens {
  NewCharacter: Component
  Sheet: Component
  Builder: Component
  PartyActions: Component
  Lab: Component
  Combatant: Component
  /** What the selected combatant can do. It exposes `closeForm`. */
  ActionBar?: Component
  /** The weather and environments of an encounter. */
  BattlefieldBadges?: Component
  BattlefieldPicks?: Component
  /** Each side's expected damage. */
  EncounterOdds?: Component
  /** The optional triggers on a prompt. */
  Offers?: Component
  BondActions: Component
  NewBond?: Component
  Library: Component
  Settings: Component
}

let screensByGame: Record<GameId, GameScreens>

/** The entry point calls this before mounting, so that this layer imports no screen. */
export function registerGameScreens(screens: Record<GameId, GameScreens>): void {
  screensByGame = screens
}

export const getCurrentGame = (): GameScreens => screensByGame[useCampaign().overview?.game ?? 'dbu']
