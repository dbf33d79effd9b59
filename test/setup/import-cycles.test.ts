import { describe, expect, test } from 'vitest'
import { findImportCycles } from '../../build/import-cycles.js'

const findCycleMembers = (sources: Record<string, string>) =>
  findImportCycles(new Map(Object.entries(sources))).map((report) => report.split('\n')[0]!.split(' among ')[1])

describe('the import cycle check', () => {
  test.each([
    ["import { a } from './a'", true],
    ["import './a.ts'", true],
    ["import { type A } from '@main/a'", true],
    ["export * from './a'", true],
    ["const load = () => import('./a')", true],
    ["import type { A } from './a'", false],
    ["export type { A } from './a'", false],
    ["// import { a } from './a'", false],
  ])('%s closes a cycle: %s', (statement, isCycle) => {
    const members = findCycleMembers({ 'main/a.ts': "import { b } from './b'", 'main/b.ts': statement })
    expect(members).toEqual(isCycle ? ['main/a.ts, main/b.ts'] : [])
  })

  test('reports directories that import each other although no file is in a cycle', () => {
    const members = findCycleMembers({
      'main/rules/a/deep/first.ts': "import '../../b'",
      'main/rules/a/leaf.ts': '',
      'main/rules/b/index.ts': '',
      'main/rules/b/second.ts': "import '@main/rules/a/leaf'",
    })
    expect(members).toEqual(['main/rules/a, main/rules/b'])
  })

  test('reads the scripts of components', () => {
    const members = findCycleMembers({
      'renderer/A.vue': `<script setup lang="ts">import B from './B.vue'</script><template><B /></template>`,
      'renderer/B.vue': `<script lang="ts">import './routes'</script>`,
      'renderer/routes.ts': "export const load = () => import('./A.vue')",
    })
    expect(members).toEqual(['renderer/A.vue, renderer/B.vue, renderer/routes.ts'])
  })

  test('accepts a diamond', () => {
    const members = findCycleMembers({
      'main/index.ts': "import './a/a'; import './b/b'",
      'main/a/a.ts': "import '../leaf'",
      'main/b/b.ts': "import '../leaf'",
      'main/leaf.ts': '',
    })
    expect(members).toEqual([])
  })
})
