import type { MainEvent } from '@shared/ipc'
import { dispatchAction } from './actions'
import { useCampaign } from './campaign'
import { handleCloseRequest } from './closing'
import { invokeChannel } from './ipc'
import { useNotifications } from './notifications'
import { useOverlays } from './overlays'

async function handleMainEvent(event: MainEvent): Promise<unknown> {
  switch (event.type) {
    case 'action':
      return dispatchAction(event.action)
    case 'changed':
      return useCampaign().handleChange(event.campaign, event.changedTables)
    case 'import':
      return useOverlays().show({ name: 'import', source: event.source })
    case 'notice':
      return useNotifications().showError(event.message)
    case 'progress':
      return (useNotifications().progress = event)
    case 'flush':
      return handleCloseRequest()
  }
}

/** Subscribes to main's events, and reopens the last campaign. */
export async function initializeApp(): Promise<void> {
  window.amalgam.listen((event) => void handleMainEvent(event))
  const { campaign, theme, paper, imports, notice } = await invokeChannel('app.start', {})
  useOverlays().$patch({ theme, paper })
  if (campaign) await useNotifications().runAndReportError(() => useCampaign().open(campaign))
  if (notice) useNotifications().showError(notice)
  for (const source of imports.slice(-1)) useOverlays().show({ name: 'import', source })
}
