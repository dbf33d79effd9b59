// The implementations of tasks.ts, and the listeners for events.ts.
import { removalMarkerHandler } from './combat/absence'
import { COMBAT_HANDLERS } from './combat/handlers'
import { interruptionListener } from './combat/long-transformation'
import { replaceApparelHandler } from './one-sided/apparel'
import {
  thresholdReleaseListener,
  onDefeatEffectsHandler,
  hostDefeatedHandler,
  recoveryReleaseListener,
  defeatedHostListener,
} from './one-sided/defeat'
import {
  defeatedDominantHandler,
  lastClashesHandler,
  releaseOnLeaveHandler,
  continueEncounterHandler,
} from './one-sided/encounter-end'
import { freeManeuverHandler, escapeHandler, orderedEscapesHandler, turnStartEscapeListener } from './one-sided/escape'
import { secondClashHandler, firstClashHandler } from './one-sided/maneuver'
import { picksHandler } from './one-sided/picks'
import { danceHandler } from './fusion/create-fusion'
import { splitHandler, roundLimitListener, roundLimitPenaltyListener, fusionExpiryHandler } from './fusion/split'

export const TASK_HANDLERS = [
  ...COMBAT_HANDLERS,
  removalMarkerHandler,
  replaceApparelHandler,
  onDefeatEffectsHandler,
  hostDefeatedHandler,
  defeatedDominantHandler,
  lastClashesHandler,
  releaseOnLeaveHandler,
  continueEncounterHandler,
  freeManeuverHandler,
  escapeHandler,
  orderedEscapesHandler,
  secondClashHandler,
  firstClashHandler,
  picksHandler,
  danceHandler,
  splitHandler,
  fusionExpiryHandler,
]

/** Listeners for one event run in this order. */
export const LISTENERS = [
  thresholdReleaseListener,
  recoveryReleaseListener,
  defeatedHostListener,
  turnStartEscapeListener,
  roundLimitListener,
  roundLimitPenaltyListener,
  interruptionListener,
]
