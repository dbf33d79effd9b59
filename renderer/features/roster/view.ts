import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useCampaign } from '@renderer/app/campaign'

const INITIAL_SCROLL = { trashed: false, offset: 0, rowCount: 0 }

/** The Roster's filter and scroll position, kept while another screen is open. */
export const useRosterView = defineStore('rosterView', () => {
  const search = ref('')
  const tag = ref<string>()
  const scroll = ref(INITIAL_SCROLL)
  watch(
    () => useCampaign().id,
    () => ([search.value, tag.value, scroll.value] = ['', undefined, INITIAL_SCROLL]),
  )
  return { search, tag, scroll }
})
