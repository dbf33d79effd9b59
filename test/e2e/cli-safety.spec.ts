// The command line reveals no secret by default, destroys no file, and reports a failed write.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { getFixturePath } from './app'
import { runAmalgam, runInShell } from './cli'
import { readPdf } from './pdf'

/** In it, Doctor Vesper is secret, has private notes, and secretly possesses Mayor Quill. */
const CAMPAIGN_PATH = getFixturePath('formats/dbu-1.amalgam')
const PRIVATE_NOTE = 'She is wearing the mayor.'

let directory: string
test.beforeEach(() => void (directory = mkdtempSync(join(tmpdir(), 'amalgam-test-'))))
test.afterEach(() => rmSync(directory, { recursive: true, force: true }))

function writeVariant(mutate: (file) => void) {
  const file = JSON.parse(readFileSync(CAMPAIGN_PATH, 'utf8'))
  mutate(file)
  const path = join(directory, 'variant.amalgam')
  writeFileSync(path, JSON.stringify(file))
  return path
}
const findByName = (rows, name: string) => rows.find((row) => row.name === name)

test('sheets and preview omit secrets unless --gm is given', () => {
  const byDefault = runAmalgam('sheets', CAMPAIGN_PATH)
  expect(byDefault.stdout).not.toContain('Vesper')
  expect(byDefault.json()).toHaveLength(7)
  expect(findByName(byDefault.json(), 'Mayor Quill').heldBy).toBeNull()
  expect(runAmalgam('sheets', CAMPAIGN_PATH, '--players').stdout).toBe(byDefault.stdout)

  const forGm = runAmalgam('sheets', CAMPAIGN_PATH, '--gm')
  expect(findByName(forGm.json(), 'Mayor Quill').heldBy.who.name).toBe('Doctor Vesper')
  expect(forGm.stdout).not.toMatch(/gmNotes|wearing the mayor/)
  expect(runAmalgam('sheets', CAMPAIGN_PATH, '--gm', '--players')).toMatchObject({ status: 1, stdout: '' })

  // A refusal to take the Mayor would reveal that he is already held.
  const preview = runAmalgam('preview', CAMPAIGN_PATH, '--dominant', 'Tarro', '--absorb', 'Mayor Quill')
  expect(preview.json().sheet.victims).toMatchObject([{ who: { name: 'Mayor Quill' } }])
  const gmPreview = runAmalgam('preview', CAMPAIGN_PATH, '--gm', '--dominant', 'Tarro', '--absorb', 'Doctor Vesper')
  expect(gmPreview.json().sheet.victims).toMatchObject([{ who: { name: 'Doctor Vesper' } }])
})

test('no error confirms that a secret character exists', () => {
  const previewTarget = (path: string, name: string) =>
    runAmalgam('preview', path, '--dominant', 'Tarro', '--absorb', name)
  const [secret, absent] = ['Doctor Vesper', 'Doctor Absent'].map((name) => previewTarget(CAMPAIGN_PATH, name))
  expect([secret.status, secret.stderr.replace('Vesper', 'Absent')]).toEqual([1, absent.stderr])

  const duplicatePath = writeVariant((file) => (findByName(file.characters, 'Doctor Vesper').name = 'Juniper Vale'))
  expect(previewTarget(duplicatePath, 'Juniper Vale').status).toBe(0)

  const invalidPath = writeVariant((file) => (findByName(file.characters, 'Doctor Vesper').build.level = -1))
  expect(runAmalgam('sheets', invalidPath)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^amalgam: Character \d \(…\) › Power Level must be/),
  })
  expect(runAmalgam('sheets', invalidPath, '--gm').stderr).toMatch(/Doctor Vesper.*Power Level/)
})

test('pdf omits secrets unless --gm is given, replaces a PDF, and deletes its temporary profile', () => {
  const [outputPath, temporaryDirectory] = [join(directory, 'party.pdf'), join(directory, 'tmp')]
  mkdirSync(temporaryDirectory)
  expect(runInShell(`TMPDIR='${temporaryDirectory}' "$@"`, 'pdf', CAMPAIGN_PATH, outputPath).status).toBe(0)
  expect.soft(readdirSync(temporaryDirectory)).toEqual([])
  expect(readPdf(outputPath).text).toContain('Mayor Quill')
  expect(readPdf(outputPath).text).not.toMatch(/Vesper|wearing the mayor/)

  expect(runAmalgam('pdf', CAMPAIGN_PATH, outputPath, '--gm').status).toBe(0)
  expect(readPdf(outputPath).text).toContain(PRIVATE_NOTE)
})

test('pdf never replaces a file that is not a PDF', () => {
  const [inputPath, otherPath, misnamedPath] = ['a.amalgam', 'b.amalgam', 'c.pdf'].map((name) => join(directory, name))
  for (const outputPath of [inputPath, otherPath, misnamedPath]) {
    copyFileSync(CAMPAIGN_PATH, outputPath)
    const result = runAmalgam('pdf', inputPath, outputPath)
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('is not a PDF') })
    expect(readFileSync(outputPath).equals(readFileSync(CAMPAIGN_PATH))).toBe(true)
  }
})

test('a failed write exits with status 1, and only a closed pipe is silent', () => {
  test.skip(!existsSync('/dev/full'), 'It needs /dev/full.')
  const expectedFailure = { status: 1, stderr: expect.stringContaining('The output could not be written in full') }
  expect.soft(runInShell('"$@" > /dev/full', 'sheets', CAMPAIGN_PATH)).toMatchObject(expectedFailure)
  const limited = runInShell(`ulimit -f 8; "$@" > '${directory}/sheets.json'`, 'sheets', CAMPAIGN_PATH)
  expect(limited).toMatchObject(expectedFailure)
  expect(runInShell('set -o pipefail; "$@" | true', 'sheets', CAMPAIGN_PATH)).toMatchObject({ status: 0, stderr: '' })
})
