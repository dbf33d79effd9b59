import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'

test('the production build contains none of the development server’s security exceptions', () => {
  const chunkNames = readdirSync('out/main').filter((name) => name.endsWith('.cjs'))
  const bundle = chunkNames.map((name) => readFileSync(`out/main/${name}`, 'utf8'))
  const hasText = (text: string) => bundle.some((chunk) => chunk.includes(text))
  expect(hasText("style-src 'self'")).toBe(true)
  expect(['ELECTRON_RENDERER_URL', 'unsafe-inline', 'connect-src', ', EXCLUDE '].filter(hasText)).toEqual([])
})
