// The hidden page that lays out a print job.
import { createApp, h } from 'vue'
import { getErrorMessage } from '@shared/errors'
import type { Paper, PrintPart } from '@shared/print'
import { invokeChannel } from '../app/ipc'
import { PORTRAIT_URL, getPortraitUrl } from '../ui/injection-keys'
import './print.css'
import PrintSection from './PrintSection.vue'

/** The number of the widest glyphs that fit on one line of a page margin. */
const MAX_MARGIN_CHARACTERS = 52
const FONTS = ['Print Text', 'Inter Variable', 'Print Display', 'Exo 2 Variable'].flatMap((family) =>
  [400, 600].map((weight) => `${weight} 10px "${family}"`),
)
const ticket = Number(location.hash.slice(1))

/** Truncates and escapes `text` as a CSS string literal. */
function toCssString(text: string): string {
  const characters = [...text]
  return `"${CSS.escape(characters.slice(0, MAX_MARGIN_CHARACTERS).join('') + (characters.length > MAX_MARGIN_CHARACTERS ? '…' : ''))}"`
}

/** Each part has a named page, which puts its title in the margin of each of its pages. */
function addPageRules(parts: PrintPart[], paper: Paper, campaignName: string): void {
  const rules = new CSSStyleSheet()
  rules.replaceSync(
    `@page { size: ${paper}; @bottom-left { content: ${toCssString(campaignName)} } }` +
      parts.map(({ title }, index) => `@page part${index} { @top-left { content: ${toCssString(title)} } }`).join(''),
  )
  document.adoptedStyleSheets = [rules]
}

async function renderPages(): Promise<void> {
  const { campaign, campaignName, paper, parts } = await invokeChannel('paper.next', { ticket })
  for (let batch = parts; batch.length > 0; parts.push(...batch))
    batch = (await invokeChannel('paper.next', { ticket })).parts
  document.title = parts.length === 1 ? (parts[0]?.title ?? '') : campaignName
  addPageRules(parts, paper, campaignName)

  const app = createApp(() => parts.map((part, index) => h(PrintSection, { part, style: { page: `part${index}` } })))
  app.config.throwUnhandledErrorInProduction = true
  app.provide(PORTRAIT_URL, (hash) => getPortraitUrl(campaign, hash)).mount('#paper')
  // Fonts load on demand, and margin boxes are laid out too late to trigger that.
  const characters = [
    ...new Set(`${document.body.textContent}${campaignName}${parts.map(({ title }) => title)}0123456789…`),
  ].join('')
  await Promise.all([
    ...FONTS.map((font) => document.fonts.load(font, characters)),
    ...[...document.images].map((image) => image.decode().catch(() => image.remove())),
  ])
}

renderPages().then(
  () => invokeChannel('paper.ready', { ticket, problem: null }),
  (error: unknown) => invokeChannel('paper.ready', { ticket, problem: getErrorMessage(error) }),
)
