// Measures the rendered page for content that a user could not reach or read.
import type { Page } from '@playwright/test'

/** One description for each defect in the topmost dialog or, with no dialog open, in the page. */
export function findLayoutDefects(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const MIN_SCROLLER_WIDTH = 100
    const MIN_SCROLLER_HEIGHT = 60
    const MIN_FIELD_WIDTH = 40
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const defects: string[] = []
    const report = (problem: string, element: Element) =>
      defects.push(`${problem}: ${element.cloneNode()['outerHTML'].slice(0, 120)} ${element.textContent.slice(0, 30)}`)
    const isScrollable = (overflow: string) => overflow === 'auto' || overflow === 'scroll'

    /** Whether scrolling can bring the element's centre into the viewport. */
    function isReachable(element: Element) {
      const box = element.getBoundingClientRect()
      let [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
      for (let node = element; node.parentElement && !node.matches('dialog, [popover]'); node = node.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(node.parentElement)
        const bounds = node.parentElement.getBoundingClientRect()
        if (isScrollable(overflowX)) x = bounds.x + bounds.width / 2
        else if (overflowX !== 'visible' && (x < bounds.left || x > bounds.right)) return false
        if (isScrollable(overflowY)) y = bounds.y + bounds.height / 2
        else if (overflowY !== 'visible' && (y < bounds.top || y > bounds.bottom)) return false
      }
      return x >= 0 && x <= innerWidth && y >= 0 && y <= innerHeight
    }

    for (const element of root.querySelectorAll('a, button, input, select, textarea, summary')) {
      if (!element.checkVisibility({ contentVisibilityAuto: true })) continue
      if (!isReachable(element)) report('unreachable', element)
      if (element.matches('.input') && element.clientWidth < MIN_FIELD_WIDTH) report('collapsed field', element)
    }
    for (const element of root.querySelectorAll('.scroll, .panels > *, h1')) {
      if (!element.checkVisibility()) continue
      const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element
      if (clientWidth < Math.min(MIN_SCROLLER_WIDTH, scrollWidth)) report('collapsed width', element)
      if (!element.matches('h1') && clientHeight < Math.min(MIN_SCROLLER_HEIGHT, scrollHeight))
        report('collapsed height', element)
      // Only the battle grid and the timeline are two-dimensional.
      if (scrollWidth > clientWidth + 1 && !element.matches('h1, .viewport, [aria-label=Timeline]'))
        report('scrolls sideways', element)
    }
    const textNodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    const range = document.createRange()
    while (textNodes.nextNode()) {
      const node = textNodes.currentNode
      for (const { index, 0: word } of node.textContent!.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(node, index)
        range.setEnd(node, index + word.length)
        const lineCount = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size
        if (lineCount > 1 && node.parentElement!.clientWidth !== 1) report(`"${word}" is split`, node.parentElement!)
      }
    }
    return defects
  })
}
