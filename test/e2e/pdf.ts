// Reads a PDF back with poppler.
import { execFileSync } from 'node:child_process'
import { expect } from '@playwright/test'

const runPoppler = (tool: string, ...args: string[]) => execFileSync(tool, args, { encoding: 'utf8', maxBuffer: 1e8 })
const MM = 72 / 25.4
export const PAPERS = { A4: [210 * MM, 297 * MM], Letter: [612, 792] }

export function readPdf(file: string) {
  const pages = runPoppler('pdftotext', '-bbox', file, '-')
    .split('<page ')
    .slice(1)
    .map((page) => ({
      size: /width="(.*?)" height="(.*?)"/.exec(page)!.slice(1).map(Number),
      words: [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map((match) => {
        const [left, top, right, bottom] = match.slice(1, 5).map(Number)
        return { left, top, right, bottom, text: match[5] }
      }),
    }))
  const raw = runPoppler('pdftotext', '-raw', file, '-')
  return {
    file,
    pages,
    text: raw.replace(/\s+/g, ' '),
    pageTexts: raw.split('\f').slice(0, -1),
    info: runPoppler('pdfinfo', file),
    renderFirstPage: () => execFileSync('pdftoppm', ['-r', '40', '-l', '1', file]),
    listImages: () => runPoppler('pdfimages', '-list', file).trim().split('\n').slice(2),
    listBookmarks: () =>
      [...runPoppler('pdftohtml', '-xml', '-i', '-stdout', file).matchAll(/<item page="\d+">(.*?)</g)].map(
        ([, a]) => a,
      ),
  }
}
export type Pdf = ReturnType<typeof readPdf>

/** Asserts each page's size and number, and that no word is in a margin or overlaps another. */
export function expectValidLayout({ pages, pageTexts, info }: Pdf, paper: keyof typeof PAPERS) {
  expect(info).toMatch(/Tagged:\s+yes/)
  pages.forEach(({ size: [width, height], words }, index) => {
    expect(Math.max(Math.abs(width - PAPERS[paper][0]), Math.abs(height - PAPERS[paper][1]))).toBeLessThan(1.5)
    expect(pageTexts[index].replace(/\s+/g, ' ')).toContain(`Page ${index + 1} of ${pages.length}`)
    const wordsInMargin = words.filter(
      ({ left, top, right, bottom }) =>
        Math.min(left, width - right) < 13.5 * MM || Math.min(top, height - bottom) < 10 * MM,
    )
    expect(wordsInMargin).toEqual([])
    // The boxes of neighbouring lines touch, so a word is covered only if its middle is.
    const overlappedWords = words.filter((word) => {
      const [x, y] = [(word.left + word.right) / 2, (word.top + word.bottom) / 2]
      return words.some(
        (other) => other !== word && x > other.left && x < other.right && y > other.top && y < other.bottom,
      )
    })
    expect(overlappedWords).toEqual([])
  })
}
