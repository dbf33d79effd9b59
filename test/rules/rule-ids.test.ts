// Cross-checks the rule ids in the docs, the source and the tests. It proves that each documented rule is named by an
// enabled test that has an assertion. It cannot prove that the assertion checks that rule: review does.
import { globSync, readFileSync } from 'node:fs'
import { difference, range, uniq } from 'es-toolkit'
import ts from 'typescript'
import { expect, it } from 'vitest'

/** Stored logs and bonds cite these ids, so a group can grow but never shrink. */
const RELEASED_RULE_COUNTS = { OSF: 16, ABS: 8, POS: 9, EJE: 1, FUS: 4, UNI: 1, SOC: 3, GEM: 19 }
const DISABLED_CALLEE = /\.(skip|skipIf|runIf|todo|fails)\b/

const readFiles = (pattern: string) => globSync(pattern).map((path) => readFileSync(path, 'utf8'))
const getPrefix = (id: string) => id.split('-')[0]
const createIds = (prefix: string, count: number) => range(1, count + 1).map((number) => `${prefix}-${number}`)

const sections = readFiles('docs/rules-*.md')
  .flatMap((text) => text.split(/^(?=##+ )/m))
  .filter((section) => section.startsWith('### '))
const documentedIds = sections.map((section) => section.split(' ')[1])
const prefixes = uniq([...Object.keys(RELEASED_RULE_COUNTS), ...documentedIds.map(getPrefix)])
const extractIds = (text: string): string[] =>
  uniq(text.match(new RegExp(`\\b(?:${prefixes.join('|')})-\\d+\\b`, 'g')) ?? [])

/** The title of each enabled test with an `expect` call in `source`, prefixed with the titles of its suites. */
function listAssertingTitles(source: string): string[] {
  const file = ts.createSourceFile('test.ts', source, ts.ScriptTarget.Latest)
  const titles: string[] = []
  function visitNode(node: ts.Node, suiteTitle: string) {
    const [title, body] = ts.isCallExpression(node) ? node.arguments : []
    const callee = ts.isCallExpression(node) ? node.expression.getText(file) : ''
    if (!title || !ts.isStringLiteralLike(title) || !/^(describe|it|test)\b/.test(callee))
      return ts.forEachChild(node, (child) => void visitNode(child, suiteTitle))
    if (!body || DISABLED_CALLEE.test(callee)) return
    const fullTitle = `${suiteTitle} ${title.text}`.trim()
    if (callee.startsWith('describe')) visitNode(body, fullTitle)
    else if (/\bexpect\w*\(/.test(body.getText(file))) titles.push(fullTitle)
  }
  visitNode(file, '')
  return titles
}

it('numbers each group of rules from 1, with no gap or duplicate, and keeps every released id', () => {
  for (const prefix of prefixes) {
    const ids = documentedIds.filter((id) => getPrefix(id) === prefix)
    const expectedIds = createIds(prefix, Math.max(ids.length, RELEASED_RULE_COUNTS[prefix] ?? 0))
    expect(ids.toSorted()).toEqual(expectedIds.toSorted())
  }
})

it.each(['{main,renderer,shared}/**/*.{ts,vue}', 'docs/*.md'])('documents every rule that %s cites', (pattern) => {
  expect(difference(extractIds(readFiles(pattern).join('\n')), documentedIds)).toEqual([])
})

it('names exactly the documented rules in the titles of enabled tests that have an assertion', () => {
  const testedIds = extractIds(
    readFiles('test/{rules,effects,combat}/*.test.ts').flatMap(listAssertingTitles).join('\n'),
  )
  expect(testedIds.toSorted()).toEqual(documentedIds.toSorted())
})

it('does not count a test that is skipped, commented out, in a skipped suite or without an assertion', () => {
  const source = `
    it.skip('skipped', () => expect(1).toBe(1))
    // it('commented out', () => expect(1).toBe(1))
    describe.skip('skipped suite', () => { it('nested', () => expect(1).toBe(1)) })
    it('no assertion', () => {})
    describe('suite', () => { test.each([1])('enabled', (value) => expect(value).toBe(1)) })`
  expect(listAssertingTitles(source)).toEqual(['suite enabled'])
})
