/** Scrolls only the panel that holds `element`: in a small viewport the page scrolls too, and must stay where it is. */
export function scrollWithinPanel(element: Element | null | undefined): void {
  const options = { block: 'nearest', inline: 'nearest', container: 'nearest' } as const
  element?.scrollIntoView(options)
}
