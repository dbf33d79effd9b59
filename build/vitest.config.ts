import { defineConfig } from 'vitest/config'
import { alias, resolveFromRoot } from './aliases.ts'
import { createLibraryPlugin } from './library-plugin.ts'

export default defineConfig({
  resolve: { alias },
  plugins: [createLibraryPlugin()],
  test: {
    root: resolveFromRoot(''),
    include: ['test/**/*.test.ts'],
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: '100%',
    coverage: { include: ['{main,shared}/**/*.ts'], reporter: ['text-summary', 'html'] },
  },
})
