import { throwValidationError, type Result } from '@shared/errors'
import { channels, type ChannelName, type Channels, type Handlers } from '@shared/ipc'
import { validateInput } from '@shared/parse'
import type * as z from 'zod'
import { toFailure } from '../store/database'

/** Validates a request against the map of channels, and returns a result or a typed error. */
export async function handleRequest(
  handlers: Partial<Handlers<Channels>>,
  name: unknown,
  input: unknown,
): Promise<Result<unknown>> {
  try {
    const isKnownChannel = typeof name === 'string' && Object.hasOwn(channels, name)
    const handler = isKnownChannel && handlers[name as ChannelName]
    if (!handler) throwValidationError('There is no such request.')
    const schema: z.ZodType = channels[name as ChannelName].input
    return { ok: true, value: await handler(validateInput(schema, input) as never) }
  } catch (error) {
    const failure = toFailure(error)
    if (failure.kind === 'bug') console.error(error)
    return { ok: false, error: failure }
  }
}
