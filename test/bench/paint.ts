// Measures the time from an input to the frame that shows its result.
import type { Page } from '@playwright/test'

export interface UserInput {
  targetSelector: string
  /** The element whose text the input changes. */
  resultSelector: string
  /** The field's text after the timed keystroke, which types its last letter. If omitted, the input is a click. */
  text?: string
  /** Restores the state that the input needs. It is not timed. */
  setUp?: () => Promise<void>
}

/** Waits until the renderer is idle, and ends at a random phase of a frame. */
const waitUntilIdle = (page: Page) => page.waitForTimeout(70 + Math.random() * 17)

/** Creates a function in the page that draws a marker over `selector`, and resolves with its presentation time. */
const createFrameObserver = (page: Page, selector: string) =>
  page.evaluateHandle((selector) => {
    const { top, left } = (document.querySelector(selector) ?? document.body).getBoundingClientRect()
    return async () => {
      const marker = Object.assign(document.createElement('p'), { textContent: '.' })
      marker.setAttribute('elementtiming', 'painted')
      marker.style.cssText = `position: fixed; top: ${top}px; left: ${left}px; margin: 0; contain: content; pointer-events: none`
      document.body.append(marker)
      const renderTime = await new Promise<number>((resolve) => {
        const observer = new PerformanceObserver((entries) => {
          observer.disconnect()
          resolve((entries.getEntries()[0] as PerformanceEntry & { renderTime: number }).renderTime)
        })
        observer.observe({ type: 'element' })
      })
      marker.remove()
      return renderTime
    }
  }, selector)

/** Performs the untimed part of the input. Returns a function that releases the button or presses the key. */
async function prepareInput(page: Page, { targetSelector, text, setUp }: UserInput) {
  await setUp?.()
  const element = page.locator(targetSelector).first()
  if (text) {
    await element.evaluate((field, value) => Object.assign(field, { value }).focus(), text.slice(0, -1))
    return () => page.keyboard.down(text.slice(-1))
  }
  // Two clicks at one point would count as a double click.
  await page.mouse.move(0, 0)
  await element.hover({ force: true })
  await page.mouse.down()
  return () => page.mouse.up()
}

/** Returns the milliseconds from a click or keystroke to the presentation of its result. */
export async function measureInputToPaint(page: Page, input: UserInput) {
  const sendInput = await prepareInput(page, input)
  const timing = await page.evaluateHandle(
    ([selector, eventType, waitForFrame]) => {
      const getText = () => document.querySelector(selector)?.textContent
      const initialText = getText()
      let startTime = NaN
      addEventListener(eventType, ({ timeStamp }) => (startTime = timeStamp), { once: true, capture: true })
      const changed = new Promise((resolve, reject) => {
        const observer = new MutationObserver(() => getText() !== initialText && resolve(observer.disconnect()))
        observer.observe(document.body, { subtree: true, childList: true, characterData: true })
        setTimeout(() => reject(new Error(`The text of "${selector}" did not change within 5 s.`)), 5_000)
      })
      return { durationMs: changed.then(waitForFrame).then((renderTime) => renderTime - startTime) }
    },
    [
      input.resultSelector,
      input.text ? 'keydown' : 'pointerup',
      await createFrameObserver(page, input.resultSelector),
    ] as const,
  )
  await waitUntilIdle(page)
  await sendInput()
  // An immediate evaluation would compete for a core with the measured work.
  await waitUntilIdle(page)
  return timing.evaluate(({ durationMs }) => durationMs)
}

/** Records and reverts the input's DOM mutations. Returns the milliseconds to replay and present them. */
export async function measureReplayedPaint(page: Page, input: UserInput) {
  const sendInput = await prepareInput(page, input)
  const recording = await page.evaluateHandle((selector) => {
    const records: MutationRecord[] = []
    const observer = new MutationObserver((newRecords) => records.push(...newRecords))
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      characterDataOldValue: true,
      attributeOldValue: true,
    })
    return { records, observer, initialText: document.querySelector(selector)?.textContent }
  }, input.resultSelector)
  await sendInput()
  await page.waitForFunction(
    ([selector, { initialText }]) => document.querySelector(selector)?.textContent !== initialText,
    [input.resultSelector, recording] as const,
  )
  await waitUntilIdle(page)
  const replay = await recording.evaluateHandle(({ records, observer }) => {
    observer.disconnect()
    function swapChildren(parent: Node, removedNodes: NodeList, addedNodes: NodeList, nextSibling: Node | null) {
      for (const node of removedNodes) parent.removeChild(node)
      for (const node of addedNodes) parent.insertBefore(node, nextSibling)
    }
    const readValue = (node: Node, attribute: string | null) =>
      attribute ? (node as Element).getAttribute(attribute) : node.nodeValue
    function writeValue(node: Node, attribute: string | null, value: string | null) {
      const element = node as HTMLElement
      if (!attribute) node.nodeValue = value
      // The content security policy blocks a style that is set as an attribute.
      else if (attribute === 'style') element.style.cssText = value ?? ''
      else if (value === null) element.removeAttribute(attribute)
      else element.setAttribute(attribute, value)
    }
    const steps = records
      .reverse()
      .map(({ type, target, attributeName, oldValue, addedNodes, removedNodes, nextSibling }) => {
        if (type === 'childList') {
          swapChildren(target, addedNodes, removedNodes, nextSibling)
          return () => swapChildren(target, removedNodes, addedNodes, nextSibling)
        }
        const value = readValue(target, attributeName)
        writeValue(target, attributeName, oldValue)
        return () => writeValue(target, attributeName, value)
      })
    return () => steps.reverse().forEach((applyStep) => applyStep())
  })
  const frameObserver = await createFrameObserver(page, input.resultSelector)
  await waitUntilIdle(page)
  return replay.evaluate(async (applyMutations, waitForFrame) => {
    const startTime = performance.now()
    applyMutations()
    return (await waitForFrame()) - startTime
  }, frameObserver)
}
