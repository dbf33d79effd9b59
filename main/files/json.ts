import { UserError, throwValidationError, getErrorMessage } from '@shared/errors'
import { LIMITS } from '@shared/limits'

const [QUOTE, BACKSLASH, LAST_ASCII] = [34, 92, 127]
const UNICODE_SPACE = /[\s\u200b]/
/** The part of V8's message that quotes the text around the error. */
const JSON_EXCERPT = /, (\.\.\.)?".*/
const CURLY_QUOTE = /[“”„]/

/** Its message quotes the file's contents, which may be secret. `publicMessage` gives the cause without them. */
export class FileContentError extends UserError {
  constructor(
    message: string,
    readonly publicMessage: string,
  ) {
    super({ kind: 'invalid', message })
  }
}

/** Visits each character outside JSON strings until `visit` returns true. Returns that index, or the length. */
export function scanOutsideStrings(text: string, visit: (code: number, index: number) => boolean): number {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    if (code === QUOTE) {
      while (++index < text.length && text.charCodeAt(index) !== QUOTE)
        if (text.charCodeAt(index) === BACKSLASH) index++
    } else if (visit(code, index)) return index
  }
  return text.length
}

/**
 * Replaces Unicode spaces between tokens with ASCII ones. Depth is checked here, before parsing,
 * since parsing millions of open brackets would exhaust the memory.
 */
function normalizeSyntax(text: string): string {
  const segments: string[] = []
  let [depth, segmentStart] = [0, 0]
  scanOutsideStrings(text, (code, index) => {
    if (code === 93 || code === 125) depth--
    else if ((code === 91 || code === 123) && ++depth > LIMITS.jsonDepth) {
      throwValidationError(`The file is nested more than ${LIMITS.jsonDepth} deep, at character ${index + 1}.`)
    } else if (code > LAST_ASCII && UNICODE_SPACE.test(text.charAt(index))) {
      segments.push(text.slice(segmentStart, index))
      segmentStart = index + 1
    }
    return false
  })
  return [...segments, text.slice(segmentStart)].join(' ')
}

/** Whether a curly quote is where a key or a string should start. */
function hasCurlyDelimiter(text: string): boolean {
  let previous = ''
  const foundIndex = scanOutsideStrings(text, (_, index) => {
    const character = text.charAt(index)
    if (CURLY_QUOTE.test(character) && /[[{,:]/.test(previous)) return true
    if (/\S/.test(character)) previous = character
    return false
  })
  return foundIndex < text.length
}

export function parseJson(text: string): unknown {
  if (!/\S/.test(text)) throwValidationError('The file is empty.')
  if (!/^[\s\u200b]*[[{]/.test(text))
    throwValidationError('This is neither an Amalgam file nor a DBU-Sheet one: it is not JSON.')
  const normalized = normalizeSyntax(text)
  try {
    return JSON.parse(normalized)
  } catch (error) {
    if (hasCurlyDelimiter(normalized))
      throwValidationError(
        'The text has curly quotes (“ ”) in place of straight ones ("). A chat app or word processor has changed it: ask for the file itself, or for the text in a code block.',
      )
    const cause = getErrorMessage(error).replace(/\s+/g, ' ').slice(0, 200)
    throw new FileContentError(
      `The file is cut off or damaged: ${cause}.`,
      `The file is cut off or damaged: ${cause.replace(JSON_EXCERPT, '')}.`,
    )
  }
}
