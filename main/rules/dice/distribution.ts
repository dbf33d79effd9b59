/** The exact chance of each total: `chances[i]` is that of `min + i`. */
export interface Distribution {
  min: number
  chances: number[]
}

const CERTAINTY = [1]
export const createConstantDistribution = (total: number): Distribution => ({ min: total, chances: CERTAINTY })

export const shiftDistribution = ({ min, chances }: Distribution, offset: number): Distribution => ({
  min: min + offset,
  chances,
})

// A bonus only shifts a distribution, so each pair of `chances` arrays is convolved once.
const convolutionCache = new WeakMap<number[], WeakMap<number[], number[]>>()

function convolve(a: number[], b: number[]): number[] {
  const cached = convolutionCache.get(a)?.get(b)
  if (cached) return cached
  const chances = Array<number>(a.length + b.length - 1).fill(0)
  a.forEach((p, i) => b.forEach((q, j) => (chances[i + j] = (chances[i + j] ?? 0) + p * q)))
  convolutionCache.set(a, (convolutionCache.get(a) ?? new WeakMap()).set(b, chances))
  return chances
}

export const addDistributions = (a: Distribution, b: Distribution): Distribution => ({
  min: a.min + b.min,
  chances: a.chances === CERTAINTY ? b.chances : convolve(a.chances, b.chances),
})

export const createDiceDistribution = (dice: readonly number[]): Distribution =>
  dice.reduce(
    (total, sides) => addDistributions(total, { min: 1, chances: Array<number>(sides).fill(1 / sides) }),
    createConstantDistribution(0),
  )

/** The uniform mixture of `parts`. */
export function mergeDistributions(parts: readonly Distribution[]): Distribution {
  const min = Math.min(...parts.map((part) => part.min))
  const end = Math.max(...parts.map((part) => part.min + part.chances.length))
  const chances = Array<number>(end - min).fill(0)
  for (const part of parts) {
    const start = part.min - min
    part.chances.forEach((p, i) => (chances[start + i] = (chances[start + i] ?? 0) + p / parts.length))
  }
  return { min, chances }
}

/** The distribution of `pick` over independent totals of `a` and `b`. `pick` returns one of its arguments. */
export function keepDistribution(
  a: Distribution,
  b: Distribution,
  pick: (a: number, b: number) => number,
): Distribution {
  const min = pick(a.min, b.min)
  const chances = Array<number>(pick(a.min + a.chances.length, b.min + b.chances.length) - min).fill(0)
  a.chances.forEach((p, i) =>
    b.chances.forEach((q, j) => {
      const index = pick(a.min + i, b.min + j) - min
      chances[index] = (chances[index] ?? 0) + p * q
    }),
  )
  return { min, chances }
}

export function clampAtZero(distribution: Distribution): Distribution {
  if (distribution.min >= 0) return distribution
  const positiveIndex = 1 - distribution.min
  const zeroChance = distribution.chances.slice(0, positiveIndex).reduce((total, p) => total + p, 0)
  return { min: 0, chances: [zeroChance, ...distribution.chances.slice(positiveIndex)] }
}

/** The chance that a is higher than b. Exactly 0 or 1 if their ranges do not overlap. */
export function computeChanceHigher(a: Distribution, b: Distribution): number {
  if (a.min >= b.min + b.chances.length) return 1
  let chance = 0
  let chanceBelow = 0
  let nextIndex = 0
  a.chances.forEach((p, i) => {
    while (nextIndex < b.chances.length && b.min + nextIndex < a.min + i) chanceBelow += b.chances[nextIndex++] ?? 0
    chance += p * chanceBelow
  })
  // Rounding error must not raise a chance below 1 to 1.
  return Math.min(chance, 1 - Number.EPSILON)
}

export const computeMean = ({ min, chances }: Distribution): number =>
  chances.reduce((total, chance, index) => total + chance * (min + index), 0)

/** For each total of `thresholds`, the chance that `distribution` is above it. Its chances need not sum to 1. */
export function listChancesAbove({ min, chances }: Distribution, thresholds: Distribution): number[] {
  const tailChances = Array<number>(chances.length + 1).fill(0)
  for (let i = chances.length - 1; i >= 0; i--) tailChances[i] = (tailChances[i + 1] ?? 0) + (chances[i] ?? 0)
  return thresholds.chances.map((_, index) => tailChances[Math.max(0, thresholds.min + index + 1 - min)] ?? 0)
}
