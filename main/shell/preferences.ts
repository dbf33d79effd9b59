import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { attempt } from 'es-toolkit'
import * as z from 'zod/mini'
import { writeFileAtomically } from '../store/atomic-file'

// This loads before the window opens, so it uses zod's small build and none of the shared schemas.
const withNullDefault = <Schema extends z.ZodMiniType>(schema: Schema) => z.catch(z.nullable(schema), null)

/** An invalid or missing key takes its default, and the others are kept. */
const preferencesSchema = z.object({
  theme: z.catch(z.enum(['system', 'light', 'dark']), 'system'),
  paper: withNullDefault(z.enum(['A4', 'Letter'])),
  campaign: withNullDefault(z.uuid()),
  bounds: withNullDefault(z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() })),
  maximized: z.catch(z.boolean(), false),
  backupFolder: withNullDefault(z.string()),
  /** The directory of the last file that was opened or saved. */
  lastDirectory: withNullDefault(z.string()),
})
type Preferences = z.infer<typeof preferencesSchema>

const getPreferencesPath = (): string => join(app.getPath('userData'), 'preferences.json')
let cachedPreferences: Preferences | undefined

export function getPreferences(): Preferences {
  if (cachedPreferences) return cachedPreferences
  const [, stored] = attempt((): unknown => JSON.parse(readFileSync(getPreferencesPath(), 'utf8')))
  return (cachedPreferences = preferencesSchema.safeParse(stored).data ?? preferencesSchema.parse({}))
}

export function updatePreferences(changes: Partial<Preferences>): void {
  const previousJson = JSON.stringify(getPreferences())
  cachedPreferences = { ...getPreferences(), ...changes }
  if (JSON.stringify(cachedPreferences) !== previousJson)
    writeFileAtomically(getPreferencesPath(), JSON.stringify(cachedPreferences))
}

/** Ignores write errors, for a non-essential preference that must not fail the operation in progress. */
export const tryUpdatePreferences = (changes: Partial<Preferences>): void =>
  void attempt(() => updatePreferences(changes))
