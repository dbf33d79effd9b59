// Imports pasted from a chat window, and share codes.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { readSource } from '@main/files/read'
import { DbuTestDriver } from '../support/dbu'
import { exportText } from '../support/files'
import { getFixturePath } from '../support/temp-directory'
import { captureFailure } from '../support/campaign-driver'

const FENCE = '```'
/** Has every character that the reader treats specially outside strings. */
const NAME = `Märzi\u00a0“the ${FENCE}{"Bold"}${FENCE}”`

function createDbuSheetText() {
  const json = JSON.parse(readFileSync(getFixturePath('dbu-sheet/majin.json'), 'utf8'))
  return JSON.stringify({ ...json, payload: { ...json.payload, name: NAME } }, null, 2)
}
function createAmalgamText() {
  const driver = new DbuTestDriver()
  return exportText(driver.campaign, [driver.addNpc(NAME)])
}
const readNames = (text: string) => readSource({ text }).file.characters.map(({ name }) => name)
const encodeShareCode = (text: string, encoding: BufferEncoding = 'utf8') =>
  Buffer.from(text, encoding).toString('base64')

describe.each([
  ['Amalgam', createAmalgamText()],
  ['DBU-Sheet', createDbuSheetText()],
])('pasted %s text', (_, text) => {
  it.each([
    ['in a code block', `${FENCE}\n${text}\n${FENCE}`],
    ['in a code block with a language tag', `${FENCE}json\r\n${text}\r\n${FENCE}\r\n`],
    ['in a code block between messages', `[12:03] Bo: my \`new\` 5" sheet\n${FENCE}json\n${text}\n${FENCE}\nOK? {ty}`],
    ['in backticks', `\`${text}\``],
    ['in backticks inside a sentence', `Here: \`${JSON.stringify(JSON.parse(text))}\`, thanks`],
    ['indented with no-break spaces', text.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
    ['as a share code in backticks', `Here: \`${encodeShareCode(text)}\``],
    ['as a wrapped share code in a code block', `${FENCE}\n${encodeShareCode(text).replace(/.{76}/g, '$&\n')}${FENCE}`],
    ['as a UTF-16 share code', encodeShareCode(`\uFEFF${text}`, 'utf16le')],
  ])('imports %s', (_, pasted) => expect(readNames(pasted)).toEqual([NAME]))

  it.each([
    ['with curly quotes', text.replace(/"([^"]*)"/g, '“$1”'), /curly quotes/],
    ['in two code blocks', `${FENCE}\n${text}\n${FENCE}\nand\n${FENCE}\n${text}\n${FENCE}`, /more than one code block/],
    ['cut off in a code block', `${FENCE}\n${text.slice(0, 300)}`, /cut off/],
  ])('is refused %s', (_, pasted, message) => expect(captureFailure(() => readNames(pasted)).message).toMatch(message))
})

it('refuses a share code of Windows-1252 bytes', () => {
  const code = encodeShareCode('{"name": "Märzi", "powerLevel": 1}', 'latin1')
  expect(captureFailure(() => readNames(code)).message).toMatch(/share code is not valid UTF-8/)
})
