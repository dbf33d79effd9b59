// An ESLint parser that type-checks modules and components with one shared program. typescript-eslint's own
// project support rebuilds the program for each component, which takes minutes.
import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import ts from 'typescript'
import { parser } from 'typescript-eslint'
import { parse as parseComponent } from 'vue/compiler-sfc'
import { root } from './setup/shell.js'

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
const componentExtension = { extension: '.vue', isMixedContent: false, scriptKind: ts.ScriptKind.Deferred }
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root, {}, undefined, undefined, [
  componentExtension,
])
options.allowNonTsExtensions = true

/** @param {string} path */
function readScript(path) {
  const text = readFileSync(path, 'utf8')
  return path.endsWith('.vue') ? (parseComponent(text).descriptor.scriptSetup?.content ?? '') : text
}

/**
 * @param {string} path
 * @param {string} text
 */
const parseScript = (path, text) => ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)

/**
 * @param {(path: string) => ts.SourceFile | undefined} getSourceFile
 * @param {string[]} rootNames
 */
const createProgram = (getSourceFile, rootNames) =>
  ts.createProgram(rootNames, options, { ...ts.createCompilerHost(options), getSourceFile })

/** @type {ts.Program | undefined} */
let sharedProgram

export const typedParser = {
  meta: { name: 'typed-parser' },
  /**
   * @param {string} code
   * @param {{ filePath: string }} parserOptions
   */
  parseForESLint(code, parserOptions) {
    const { filePath } = parserOptions
    const shared = (sharedProgram ??= createProgram((path) => parseScript(path, readScript(path)), fileNames))
    // The text differs for a generic component, a component with two scripts, or an unsaved editor buffer.
    const program =
      shared.getSourceFile(filePath)?.text === code
        ? shared
        : createProgram(
            (path) => (relative(path, filePath) ? shared.getSourceFile(path) : parseScript(path, code)),
            [filePath],
          )
    return /** @type {Function} */ (parser.parseForESLint)(code, { ...parserOptions, programs: [program] })
  },
}
