import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import ts from 'typescript-eslint'
import { typedParser } from './typed-parser.js'

const APP_FILES = ['{main,shared,renderer}/**/*.{ts,vue}']

/**
 * Where several calls match one file, the last one replaces the others.
 * @param {string[]} files
 * @param {string} regex
 * @param {string} message
 */
const restrictImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})
const NOT_IN_MAIN = '^(better-sqlite3|@renderer/)'
const ELECTRON_LAYERS = '^electron|/(shell|print|cli)/'
const IMPURE = `${NOT_IN_MAIN}|${ELECTRON_LAYERS}|^node:|(?<!/effects)/(campaign|store|format|files|jobs)/`

export default [
  { ignores: ['out/', 'dist/', 'coverage/', 'test-results/'] },
  js.configs.recommended,
  ...ts.configs.strict,
  ...vue.configs['flat/essential'],
  {
    rules: {
      // The type checker reports undefined names.
      'no-undef': 'off',
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/no-undef-components': ['error', { ignorePatterns: ['Router(Link|View)'] }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  {
    files: ['{main,shared,renderer}/**/*.ts'],
    languageOptions: { parser: typedParser },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: APP_FILES,
    languageOptions: {
      parserOptions: {
        parser: { ts: typedParser, js: typedParser, '<template>': ts.parser },
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-array-delete': 'error',
      '@typescript-eslint/no-base-to-string': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-for-in-array': 'error',
      '@typescript-eslint/no-implied-eval': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/only-throw-error': 'error',
      '@typescript-eslint/prefer-promise-reject-errors': 'error',
      '@typescript-eslint/require-array-sort-compare': 'error',
      '@typescript-eslint/restrict-plus-operands': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowArray: true }],
      '@typescript-eslint/return-await': ['error', 'error-handling-correctness-only'],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // With type information, it rejects a property that has been added to a ref.
      'vue/no-ref-as-operand': 'off',
    },
  },
  {
    files: APP_FILES,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.vue'],
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }], 'import-x/no-self-import': 'error' },
  },

  restrictImports(['shared/**'], '^(electron|node:|@main/|@renderer/)', 'shared/ must not import either process.'),
  restrictImports(['renderer/**'], '^(electron|node:|zod|@main/)', 'The renderer reaches main through IPC only.'),
  restrictImports(
    ['renderer/ui/**'],
    '^(electron|node:|zod|pinia|@main/)|/(app|features|print)/',
    'renderer/ui/ must not import stores or features.',
  ),
  restrictImports(
    ['main/**'],
    NOT_IN_MAIN,
    'Only main/store/ may import SQLite, and main must not import the renderer.',
  ),
  restrictImports(
    ['main/{campaign,files,jobs}/**'],
    `${NOT_IN_MAIN}|${ELECTRON_LAYERS}`,
    'This code also runs in workers and under Node, so it must not import Electron, the shell or SQLite.',
  ),
  restrictImports(
    ['main/store/**'],
    `^@renderer/|${ELECTRON_LAYERS}|/(campaign|rules|library|files)/`,
    'main/store/ must not import the rules or the layers above it.',
  ),
  restrictImports(
    ['main/format/version-*/**'],
    '^(electron|better-sqlite3|@shared/|@main/|@renderer/|\\.\\./\\.\\./)',
    'An upgrader is frozen: it must not import a live schema, the rules or the library.',
  ),
  restrictImports(['main/rules/**'], `${IMPURE}|/(dbu|gempire)(/|$)`, 'Common rules must be pure and import no game.'),
  restrictImports(['main/rules/dbu/**'], `${IMPURE}|/gempire(/|$)`, 'DBU rules must be pure and not import Gempire.'),
  restrictImports(['main/rules/gempire/**'], `${IMPURE}|/dbu(/|$)`, 'Gempire rules must be pure and not import DBU.'),
  {
    files: ['main/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'process', 'performance', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
]
