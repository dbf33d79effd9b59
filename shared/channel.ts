import * as z from 'zod'

export interface Channel<In extends z.ZodType = z.ZodType, Out = unknown> {
  input: In
  /** Never set: it only carries the type. */
  output?: Out
}

export const defineChannel =
  <Out = void>() =>
  <Shape extends z.ZodRawShape>(shape: Shape): Channel<z.ZodObject<Shape, z.core.$strict>, Out> => ({
    input: z.strictObject(shape),
  })

/** It becomes a file name, so it must be a UUID. */
export const campaignId = z.uuid('is not the id of a campaign')

/** A channel whose requests name their campaign. */
export const defineCampaignChannel =
  <Out = void>() =>
  <Shape extends z.ZodRawShape>(
    shape: Shape,
  ): Channel<z.ZodObject<Shape & { campaign: typeof campaignId }, z.core.$strict>, Out> =>
    defineChannel<Out>()({ ...shape, campaign: campaignId })

export type InputOf<C> = C extends Channel<infer In> ? z.infer<In> : never
export type OutputOf<C> = C extends Channel<z.ZodType, infer Out> ? Out : never
export type ArgumentsOf<C> = Omit<InputOf<C>, 'campaign'>
