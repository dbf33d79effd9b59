import { defineConfig } from 'vite'
import { alias, resolveFromRoot } from './aliases.ts'
import { createLibraryPlugin } from './library-plugin.ts'

export default defineConfig({
  resolve: { alias },
  plugins: [createLibraryPlugin()],
  logLevel: 'warn',
  build: {
    ssr: resolveFromRoot('test/bench/index.ts'),
    outDir: resolveFromRoot('out/bench'),
    emptyOutDir: true,
    ssrEmitAssets: true,
  },
})
