/** A stable hue, from 0 to 359, for character `id`. */
export const getHue = (id: string): number =>
  [...id].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 360, 7)

export const formatDate = (isoDate: string): string =>
  new Date(`${isoDate}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' })

export const formatTimestamp = (isoTimestamp: string): string =>
  new Date(isoTimestamp).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

export const getToday = (): string => new Date().toLocaleDateString('en-CA')

export const formatSquare = ({ x, y }: { x: number; y: number }): string => `column ${x + 1}, row ${y + 1}`

/** A copy of `list` with `item` added or removed. */
export const toggleItem = <T>(list: readonly T[], item: T, isIncluded: boolean = !list.includes(item)): T[] =>
  isIncluded ? [...new Set([...list, item])] : list.filter((each) => each !== item)

/** An expected value, with at most one decimal. */
export const formatAverage = (value: number): string => String(Number(value.toFixed(1)))
