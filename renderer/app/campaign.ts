import { replaceEqualDeep } from '@tanstack/query-core'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { UserError, getErrorMessage, type Failure } from '@shared/errors'
import type { CommandName, Commands } from '@shared/ipc'
import type { TableName } from '@shared/records'
import type { Overview, CommandResult } from '@shared/views'
import { flushDrafts, reportSave } from '../ui/drafts'
import { invokeBatchedQuery, invokeChannel } from './ipc'
import { useNotifications } from './notifications'

/** The tables that the `library` query reads. The campaign row lists the packs. */
const LIBRARY_TABLES: readonly TableName[] = ['entries', 'entryNotes', 'campaign']

const toFailure = (error: unknown): Failure =>
  error instanceof UserError ? error.failure : { kind: 'bug', message: getErrorMessage(error) }

/** The open campaign. `run` sends every command, and queries refetch when `revision` changes. */
export const useCampaign = defineStore('campaign', () => {
  const notifications = useNotifications()
  const id = ref<string | null>(null)
  const overview = shallowRef<Overview | null>(null)
  const revision = ref(0)
  /** Separate from `revision`, because the library is large and rarely changes. */
  const libraryRevision = ref(0)
  let lastFailureMessage: string | undefined

  async function refresh(): Promise<void> {
    const campaign = id.value
    if (!campaign) return
    const requestedRevision = ++revision.value
    const fetchedOverview = await invokeBatchedQuery('overview', { campaign }).catch(() => overview.value)
    if (id.value === campaign && revision.value === requestedRevision)
      overview.value = replaceEqualDeep(overview.value, fetchedOverview)
  }

  function handleChange(campaignId: string, changedTables: readonly TableName[]): void {
    if (campaignId === id.value && changedTables.some((table) => LIBRARY_TABLES.includes(table)))
      libraryRevision.value++
  }

  async function open(campaign: string | null): Promise<void> {
    overview.value = campaign ? await invokeChannel('overview', { campaign }) : null
    id.value = campaign
    libraryRevision.value++
    // A failure to store the last campaign must not prevent opening it.
    invokeChannel('app.visit', { campaign }).catch(() => undefined)
  }

  /** Resolves to undefined, after showing the error, if the command fails. */
  async function run<Name extends CommandName>(
    command: Name,
    payload: Commands[Name],
  ): Promise<CommandResult | undefined> {
    const request = { campaign: id.value ?? '', command, payload }
    function sendCommand(override?: boolean): Promise<CommandResult> {
      const response = invokeChannel('run', { ...request, override })
      // Main handles requests in order, so the queries need not wait for the command's result.
      void refresh()
      return response
    }
    const pendingResult = sendCommand().catch(async (error: unknown) => {
      if (!(error instanceof UserError && error.failure.overridable)) throw error
      return (await notifications.confirmOverride(error.failure)) ? sendCommand(true) : undefined
    })
    const isFromField = reportSave(pendingResult.then(() => undefined, toFailure))
    try {
      const result = await pendingResult
      lastFailureMessage = undefined
      if (result) notifications.showEvents(result.events)
      return result
    } catch (error) {
      const { message, rule } = toFailure(error)
      // A field shows its own failure and retries, so each retry needs no new notification.
      if (!isFromField || message !== lastFailureMessage) notifications.showError(message, rule)
      lastFailureMessage = message
      return undefined
    }
  }

  async function applyHistoryStep(direction: 'undo' | 'redo'): Promise<void> {
    await flushDrafts()
    const label = await notifications.runAndReportError(() => invokeChannel(direction, { campaign: id.value ?? '' }))
    if (label !== undefined)
      notifications.showMessage(
        label ? `${direction === 'undo' ? 'Undid' : 'Redid'}: ${label}` : `Nothing to ${direction}.`,
      )
    await refresh()
  }

  return { id, overview, revision, libraryRevision, open, refresh, handleChange, run, applyHistoryStep }
})
