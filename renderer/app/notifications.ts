import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { UserError, getErrorMessage, type Failure } from '@shared/errors'
import type { JournalEvent } from '@shared/records'

export interface AppMessage {
  id: number
  isError: boolean
  events: Pick<JournalEvent, 'text' | 'rule' | 'rolls'>[]
}

const DISPLAY_MS = 7_000

/** Results, errors, job progress, and rule violations that the game master can override. */
export const useNotifications = defineStore('notifications', () => {
  const notification = shallowRef<AppMessage | null>(null)
  const progress = shallowRef<{ label: string; done: number } | null>(null)
  const overrideRequest = shallowRef<{ failure: Failure; resolve(isOverridden: boolean): void } | null>(null)
  /** The number of mounted live logs. While there is one, command results are not shown as notifications. */
  const liveLogCount = ref(0)
  let lastId = 0

  function showNotification(isError: boolean, events: AppMessage['events']): void {
    const id = ++lastId
    notification.value = { id, isError, events }
    // An error stays until it is dismissed or a command succeeds.
    if (!isError) setTimeout(() => notification.value?.id === id && (notification.value = null), DISPLAY_MS)
  }
  const showMessage = (text: string): void => showNotification(false, [{ text }])
  const showError = (text: string, rule?: string): void => showNotification(true, [{ text, rule }])

  function showEvents(events: JournalEvent[]): void {
    if (events.length > 0 && liveLogCount.value === 0) showNotification(false, events.slice(-4))
    else if (notification.value?.isError) notification.value = null
  }

  /** Resolves to undefined, after showing the error, if `operation` rejects. */
  async function runAndReportError<T>(operation: () => Promise<T>): Promise<T | undefined> {
    try {
      return await operation()
    } catch (error) {
      showError(getErrorMessage(error), error instanceof UserError ? error.failure.rule : undefined)
      return undefined
    } finally {
      progress.value = null
    }
  }

  const confirmOverride = (failure: Failure): Promise<boolean> =>
    new Promise<boolean>((resolve) => (overrideRequest.value = { failure, resolve })).finally(
      () => (overrideRequest.value = null),
    )

  return {
    notification,
    progress,
    overrideRequest,
    liveLogCount,
    showMessage,
    showError,
    showEvents,
    runAndReportError,
    confirmOverride,
  }
})
