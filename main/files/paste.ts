// Extracts an import from pasted chat text, where it is in a Markdown code block or span.
import { throwValidationError } from '@shared/errors'
import { scanOutsideStrings } from './json'

const JSON_START = String.raw`\{\s*["“”„}]|\[\s*[[\]{"]`
/** Base64 of an opening bracket or of a byte-order mark. DBU-Sheet accepts its JSON in this form. */
const SHARE_CODE_START = String.raw`(?:ey|ew|W3|Ww|77u[/_]|[/_][/_]5|[/_]v8)[\w+/-]{12}`

const BARE_JSON = new RegExp(String.raw`^\s*(?:${JSON_START})`)
const BARE_SHARE_CODE = new RegExp(String.raw`^\s*${SHARE_CODE_START}`)
/** The last backtick of an opening fence, and its language tag. */
const CODE_OPENING = new RegExp(String.raw`\x60[a-zA-Z]{0,12}?\s*(?=${JSON_START}|${SHARE_CODE_START})`)
const BACKTICK = 96

export const isShareCode = (text: string): boolean => BARE_SHARE_CODE.test(text) && !/[^\w\s+/=-]/.test(text)

/** Returns the contents of the code block or code span that holds the import, or `text` if there is none. */
export function extractCodeBlock(text: string): string {
  const opening = BARE_JSON.test(text) ? null : CODE_OPENING.exec(text)
  if (!opening) return text
  const rest = text.slice(opening.index + opening[0].length)
  const endIndex = scanOutsideStrings(rest, (code) => code === BACKTICK)
  if (CODE_OPENING.test(rest.slice(endIndex)))
    throwValidationError(
      'The text has more than one code block of data. Import one at a time, or join the parts of a split file.',
    )
  return rest.slice(0, endIndex)
}
