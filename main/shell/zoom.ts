import type { Input, WebContents } from 'electron'

const ZOOM_FACTORS = [0.5, 0.67, 0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

export type ZoomChange = 'in' | 'out' | 'reset'

const CHANGE_BY_KEY: Record<string, ZoomChange> = { '+': 'in', '=': 'in', '-': 'out', '0': 'reset' }
/** For keys whose character depends on the layout or on Num Lock. */
const CHANGE_BY_CODE: Record<string, ZoomChange> = { NumpadAdd: 'in', NumpadSubtract: 'out', Digit0: 'reset' }

export function changeZoom(contents: WebContents, change: ZoomChange): void {
  const percent = Math.round(contents.getZoomFactor() * 100)
  const factor = {
    in: ZOOM_FACTORS.find((each) => Math.round(each * 100) > percent),
    out: ZOOM_FACTORS.findLast((each) => Math.round(each * 100) < percent),
    reset: 1,
  }[change]
  if (factor) contents.setZoomFactor(factor)
}

function findZoomChange({ type, key, code, control, meta, alt, shift }: Input): ZoomChange | undefined {
  // Ctrl+1 to Ctrl+6 open screens, and those keys type − or + on French and Czech layouts.
  if (/^Digit[1-6]$/.test(code) && !shift) return undefined
  const hasModifier = process.platform === 'darwin' ? meta : control
  return type === 'keyDown' && hasModifier && !alt ? (CHANGE_BY_KEY[key] ?? CHANGE_BY_CODE[code]) : undefined
}

/** Zooms on Ctrl with +, =, − or 0, from the main keys or the keypad, and on Ctrl+wheel. */
export function enableZoom(contents: WebContents): void {
  contents.on('zoom-changed', (_event, direction) => changeZoom(contents, direction))
  contents.on('before-input-event', (event, input) => {
    const change = findZoomChange(input)
    if (!change) return
    event.preventDefault()
    changeZoom(contents, change)
  })
}
