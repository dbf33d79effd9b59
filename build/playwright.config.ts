import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: '../test/e2e',
  outputDir: '../test-results',
  tsconfig: '../tsconfig.json',
  timeout: 180_000,
  expect: { timeout: 10_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
