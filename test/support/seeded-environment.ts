import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Seeded dice and ids, and clocks that advance a minute each time that they are read. */
export function createSeededEnvironment(seed = 1) {
  const [diceGenerator, idGenerator] = [xoroshiro128plus(seed), xoroshiro128plus(seed + 1)]
  const generateHex = (digitCount: number) =>
    Array.from({ length: digitCount }, () => uniformInt(idGenerator, 0, 15).toString(16)).join('')
  let elapsedMinutes = 0
  let monotonicMs = 0
  return {
    dice: (sides: number) => uniformInt(diceGenerator, 1, sides),
    newId: () => `${generateHex(8)}-${generateHex(4)}-4${generateHex(3)}-8${generateHex(3)}-${generateHex(12)}`,
    now: () => new Date(Date.UTC(2027, 0, 1, 0, elapsedMinutes++)).toISOString(),
    getMonotonicMs: () => (monotonicMs += 60_000),
  }
}
