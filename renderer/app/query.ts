import { replaceEqualDeep } from '@tanstack/query-core'
import { shallowRef, watch, type ShallowRef } from 'vue'
import type { ArgumentsOf, OutputOf } from '@shared/channel'
import { getErrorMessage } from '@shared/errors'
import type { Queries } from '@shared/ipc'
import { useCampaign } from './campaign'
import { invokeBatchedQuery, invokeChannel } from './ipc'

export type Query<T> = ShallowRef<T | undefined> & { errorMessage: ShallowRef<string | null> }

/** A query's result, refetched when the campaign or the input changes. A null input disables the query. */
export function useQuery<Name extends keyof Queries>(
  name: Name,
  getInput: () => ArgumentsOf<Queries[Name]> | null,
): Query<OutputOf<Queries[Name]>> {
  const campaign = useCampaign()
  const data = shallowRef<OutputOf<Queries[Name]>>()
  const errorMessage = shallowRef<string | null>(null)
  let latestRequestId = 0
  watch(
    [() => JSON.stringify(getInput()), () => (name === 'library' ? campaign.libraryRevision : campaign.revision)],
    async ([json]) => {
      const requestId = ++latestRequestId
      // The first request is not batched, so that main handles it while the screen is mounting.
      const invoke = requestId === 1 ? invokeChannel : invokeBatchedQuery
      try {
        const response =
          json !== 'null' && campaign.id
            ? await invoke(name, { ...JSON.parse(json), campaign: campaign.id })
            : undefined
        if (requestId === latestRequestId)
          [data.value, errorMessage.value] = [replaceEqualDeep(data.value, response as OutputOf<Queries[Name]>), null]
      } catch (error) {
        if (requestId === latestRequestId) [data.value, errorMessage.value] = [undefined, getErrorMessage(error)]
      }
    },
    { immediate: true },
  )
  return Object.assign(data, { errorMessage })
}
