/** Internal: the argument with which the app starts its print subprocess. */
export const PRINT_SUBPROCESS_COMMAND = '--print-subprocess'

/** Internal: the environment variable in which a parent process names its subprocess's Chromium profile directory. */
export const PROFILE_VARIABLE = 'AMALGAM_SUBPROCESS_PROFILE'
