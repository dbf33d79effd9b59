import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias, resolveFromRoot } from './aliases.ts'
import { createLibraryPlugin } from './library-plugin.ts'

const resolveInputs = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [name, resolveFromRoot(file)]))

const createCommonJsOptions = (files: Record<string, string>) => ({
  input: resolveInputs(files),
  output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const,
})

// Bundling drops the libraries' own notices, so they are written beside the bundle.
const license = { fileName: 'LICENSES.md' }

const DEV_PORT = 5173

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [createLibraryPlugin()],
    build: {
      outDir: resolveFromRoot('out/main'),
      // The bundle is parsed at every launch.
      minify: true,
      license,
      rolldownOptions: createCommonJsOptions({
        index: 'main/index.ts',
        worker: 'main/jobs/worker.ts',
        cli: 'main/cli/node.ts',
      }),
    },
  },
  preload: {
    resolve: { alias },
    build: {
      outDir: resolveFromRoot('out/preload'),
      rolldownOptions: createCommonJsOptions({ index: 'main/shell/preload.ts' }),
    },
  },
  renderer: {
    root: resolveFromRoot('renderer'),
    resolve: { alias },
    // The page's origin is app://amalgam, so the hot-reload client cannot derive the server's address from it.
    server: { host: '127.0.0.1', port: DEV_PORT, strictPort: true, hmr: { host: '127.0.0.1', clientPort: DEV_PORT } },
    plugins: [
      // A line break between inline elements renders as a space, as it does in HTML.
      vue({ features: { optionsAPI: false }, template: { compilerOptions: { whitespace: 'preserve' } } }),
    ],
    build: {
      outDir: resolveFromRoot('out/renderer'),
      emptyOutDir: true,
      license,
      minify: true,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolveInputs({ index: 'renderer/index.html', print: 'renderer/print.html' }) },
    },
  },
})
