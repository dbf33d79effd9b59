import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/app/campaign'
import { getToday } from '@renderer/ui/format'

/** Starts the next play session, and opens on its "previously" recap. */
export function useStartSession(): () => Promise<void> {
  const router = useRouter()
  return async () => {
    const id = (await useCampaign().run('session.start', { date: getToday() }))?.created
    if (id) await router.push({ name: 'sessions', params: { id } })
  }
}
