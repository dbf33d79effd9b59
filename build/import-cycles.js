// Finds cycles of value imports among the files and subdirectories of each directory.
// ESLint's `no-cycle` sees files only, so it accepts two directories that import each other.
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { groupBy } from 'es-toolkit'
import ts from 'typescript'
import { parse as parseComponent } from 'vue/compiler-sfc'

/** @typedef {{ from: string, to: string }} Edge */

const SOURCE_DIRECTORIES = ['main', 'renderer', 'shared']

/**
 * Returns the specifiers of static, dynamic and re-exporting imports, except `import type` and `export type`.
 * @param {string} path
 * @param {string} text
 */
function getSpecifiers(path, text) {
  const component = path.endsWith('.vue') && parseComponent(text).descriptor
  const script = component ? [component.script?.content, component.scriptSetup?.content].join('\n') : text
  /** @type {string[]} */
  const specifiers = []
  /** @param {ts.Node} node */
  const visitNode = (node) => {
    let specifier
    if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) specifier = node.moduleSpecifier
    if (ts.isExportDeclaration(node) && !node.isTypeOnly) specifier = node.moduleSpecifier
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) specifier = node.arguments[0]
    if (specifier && ts.isStringLiteralLike(specifier)) specifiers.push(specifier.text)
    ts.forEachChild(node, visitNode)
  }
  visitNode(ts.createSourceFile(path, script, ts.ScriptTarget.Latest, false, ts.ScriptKind.TS))
  return specifiers
}

/**
 * @param {Map<string, string>} sources Source text by path from the project root.
 * @returns {Edge[]}
 */
function getImports(sources) {
  return [...sources].flatMap(([from, text]) =>
    getSpecifiers(from, text).flatMap((specifier) => {
      const base = specifier.startsWith('.') ? posix.join(posix.dirname(from), specifier) : specifier.replace(/^@/, '')
      const to = [base, `${base}.ts`, `${base}/index.ts`].find((path) => sources.has(path))
      return to && to !== from ? [{ from, to }] : []
    }),
  )
}

/**
 * Shortens both paths to the children of their deepest common directory.
 * @param {Edge} edge
 * @returns {Edge}
 */
function toSiblingEdge({ from, to }) {
  const [fromSegments, toSegments] = [from.split('/'), to.split('/')]
  const depth = fromSegments.findIndex((segment, index) => segment !== toSegments[index]) + 1
  return { from: fromSegments.slice(0, depth).join('/'), to: toSegments.slice(0, depth).join('/') }
}

/**
 * Returns one report for each strongly connected set of siblings, with the imports that connect it.
 * @param {Map<string, string>} sources Source text by path from the project root.
 */
export function findImportCycles(sources) {
  const edges = getImports(sources).map((edge) => ({ ...toSiblingEdge(edge), label: `${edge.from} -> ${edge.to}` }))
  const outgoing = groupBy(edges, (edge) => edge.from)
  const reachable = new Map(Object.keys(outgoing).map((node) => [node, new Set([node])]))
  // A Set's iterator also visits the members added during iteration.
  for (const nodes of reachable.values()) for (const node of nodes) outgoing[node]?.forEach(({ to }) => nodes.add(to))

  /** @param {string} node */
  const getComponent = (node) => [...(reachable.get(node) ?? [])].filter((other) => reachable.get(other)?.has(node))
  const cyclicEdges = edges.filter(({ from, to }) => reachable.get(to)?.has(from))
  const components = groupBy(cyclicEdges, ({ from }) => getComponent(from).sort().join(', '))
  return Object.entries(components).map(([members, componentEdges]) => {
    // The direction with the fewest imports is usually the one to remove, so it is listed first.
    const directions = Object.entries(groupBy(componentEdges, ({ from, to }) => `${from} -> ${to}`))
      .sort(([, a], [, b]) => a.length - b.length)
      .flatMap(([direction, imports]) => [
        `  ${direction} (${imports.length})`,
        ...imports.slice(0, 5).map(({ label }) => `      ${label}`),
      ])
    return [`Import cycle among ${members}`, ...directions].join('\n')
  })
}

/** Reads the application's source files, relative to the working directory. */
export function readSources() {
  const paths = SOURCE_DIRECTORIES.flatMap((directory) =>
    readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(ts|vue)$/.test(file))
      .map((file) => `${directory}/${file.replaceAll('\\', '/')}`),
  )
  return new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]))
}
