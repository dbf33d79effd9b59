export interface BenchmarkRow {
  label: string
  value: number
  baseline: number
  unit: string
  /** The target for `value / baseline`, if there is one. */
  maxRatio?: number
  /** A smaller difference meets the target, whatever the ratio. */
  toleranceMs?: number
}

export const computeQuantile = (values: number[], fraction: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))]!
export const computeMedian = (values: number[]) => computeQuantile(values, 0.5)

type Sampler<T> = () => T | Promise<T>

/** Alternates the two samplers, so that a change in the machine's load affects both. */
export async function sampleInterleaved<T>(roundCount: number, sampleValue: Sampler<T>, sampleBaseline: Sampler<T>) {
  const samples = { values: [] as T[], baselines: [] as T[] }
  for (let round = 0; round < roundCount; round++) {
    samples.values.push(await sampleValue())
    samples.baselines.push(await sampleBaseline())
  }
  return samples
}

export async function compareMedians(
  roundCount: number,
  sampleValue: Sampler<number>,
  sampleBaseline: Sampler<number>,
) {
  const { values, baselines } = await sampleInterleaved(roundCount, sampleValue, sampleBaseline)
  return { value: computeMedian(values), baseline: computeMedian(baselines) }
}

/** Returns the total milliseconds of `callCount` calls. */
export function measureDuration(callback: () => unknown, callCount = 1) {
  const startTime = performance.now()
  for (let index = 0; index < callCount; index++) callback()
  return performance.now() - startTime
}
