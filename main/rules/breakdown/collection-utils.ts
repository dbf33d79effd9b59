import { clamp } from 'es-toolkit'
import { LIMITS } from '@shared/limits'

export const repeatItem = <T>(item: T, count: number): T[] => Array<T>(count).fill(item)

/** Clamps a computed number to the range that the schemas store. */
export const clampToLimit = (value: number): number => clamp(value, -LIMITS.number, LIMITS.number)
