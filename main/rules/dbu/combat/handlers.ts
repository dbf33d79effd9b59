// The implementations of the combat tasks.
import { sheetRollHandler, clashHandler } from './checks'
import { cheatDeathHandler, defeatHandler, undyingEndHandler } from './defeat'
import { recoveryRollHandler } from './surge'
import { delayedSteadfastHandler, steadfastCheckHandler, thresholdEventsHandler } from './thresholds'
import { legendRealizedHandler, stressTestHandler } from './transform'

export const COMBAT_HANDLERS = [
  sheetRollHandler,
  clashHandler,
  steadfastCheckHandler,
  delayedSteadfastHandler,
  thresholdEventsHandler,
  defeatHandler,
  undyingEndHandler,
  cheatDeathHandler,
  recoveryRollHandler,
  legendRealizedHandler,
  stressTestHandler,
]
