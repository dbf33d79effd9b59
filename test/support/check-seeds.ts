import fc from 'fast-check'

/** Runs `property` for `runCount` reproducible seeds. A failure reports its seed. */
export const checkSeeds = (runCount: number, property: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.integer({ min: 1, max: 1e6 })), property), { seed: 2027, numRuns: runCount })
