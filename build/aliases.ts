import { fileURLToPath } from 'node:url'

export const resolveFromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

export const alias = {
  '@shared': resolveFromRoot('shared'),
  '@main': resolveFromRoot('main'),
  '@renderer': resolveFromRoot('renderer'),
}
