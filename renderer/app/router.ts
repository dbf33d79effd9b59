import { createRouter, createWebHashHistory, isNavigationFailure, NavigationFailureType } from 'vue-router'
import { confirmDiscard, flushDrafts, getUnsavedDrafts } from '../ui/drafts'
import { useCampaign } from './campaign'

/** The entry point adds the routes, so that this layer imports no screen. */
export const router = createRouter({ history: createWebHashHistory(), routes: [] })

router.beforeEach(async (to) => {
  await flushDrafts()
  if (!(await confirmDiscard(getUnsavedDrafts()))) return false
  return to.name === 'campaigns' || useCampaign().id ? true : { name: 'campaigns' }
})

/** Opens campaign `id` on its Roster. The layout is unmounted first, so that no screen queries it with stale ids. */
export async function enterCampaign(id: string): Promise<void> {
  if (isNavigationFailure(await router.push({ name: 'campaigns' }), NavigationFailureType.aborted)) return
  await useCampaign().open(id)
  await router.push({ name: 'roster' })
}
