import * as z from 'zod'
import { defineChannel, defineCampaignChannel } from './channel'
import { labRequest } from './dbu/lab-request'
import type { DbuSheet, Preview } from './dbu/views'
import { gemLabRequest } from './gempire/queries'
import type { GemPreview, GemSheet } from './gempire/views'
import { LIMITS } from './limits'
import type { GameId } from './records'
import { count, id, line, createArraySchema } from './primitive-schemas'
import type { LedgerRow, Recap } from './views'

export const paper = z.enum(['A4', 'Letter'])
export type Paper = z.infer<typeof paper>

/** The Ledger screen's filter and layout. The defaults are every bond, as a tree. */
const ledgerSubject = z.strictObject({
  kind: z.literal('ledger'),
  show: z.enum(['present', 'past', 'all']).optional(),
  search: line.optional(),
  bondKind: line.optional(),
  timeline: z.boolean().optional(),
})
export type LedgerSubject = z.infer<typeof ledgerSubject>

const printSubject = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sheets'), ids: createArraySchema(id, LIMITS.characters).min(1) }),
  /** Everyone, or everyone with a tag. */
  z.strictObject({ kind: z.literal('roster'), tag: line.optional() }),
  z.strictObject({ kind: z.literal('dbuLab'), requests: createArraySchema(labRequest, 2).min(1) }),
  z.strictObject({ kind: z.literal('gemLab'), ...gemLabRequest }),
  ledgerSubject,
  z.strictObject({ kind: z.literal('recap'), id }),
  z.strictObject({ kind: z.literal('blank') }),
])
export type PrintSubject = z.infer<typeof printSubject>

const printRequest = z.strictObject({ subject: printSubject, paper, forPlayers: z.boolean() })
export type PrintRequest = z.infer<typeof printRequest>

/** One bookmark of the PDF, starting on a new page. */
export type PrintPart = { title: string } & (
  | { kind: 'dbu'; sheet: DbuSheet; badges: string[] }
  | { kind: 'gem'; sheet: GemSheet; badges: string[] }
  | { kind: 'dbuLab'; preview: Preview }
  | { kind: 'gemLab'; preview: GemPreview }
  | { kind: 'ledger'; rows: LedgerRow[]; filterLabels: string[]; timeline: boolean; sessionCount: number }
  | { kind: 'recap'; recap: Recap }
  | { kind: 'blank'; game: GameId }
)

export interface PrintResult {
  bytes: Uint8Array
  /** A message for each record that could not be read. It is not in the PDF, since the record may be secret. */
  skipped: string[]
}

export const printChannels = {
  /** Null if it was cancelled, or superseded by a later request. */
  'print.make': defineCampaignChannel<PrintResult | null>()(printRequest.shape),
  'print.cancel': defineChannel()({}),
  /** Saves the PDF that was last made. Returns the file's name, or null if the user cancelled. */
  'print.save': defineChannel<string | null>()({}),
  'print.send': defineCampaignChannel<boolean>()(printRequest.shape),

  // The print page requests parts until none is left, and then reports that its layout is ready.
  'paper.next': defineChannel<{ campaign: string; campaignName: string; paper: Paper; parts: PrintPart[] }>()({
    ticket: count,
  }),
  'paper.ready': defineChannel()({ ticket: count, problem: z.string().nullable() }),
}
