import { isEqual } from 'es-toolkit'
import type { Question, Roll, RollEntry } from '@shared/rolls'

export const getRolls = ({ contest }: Pick<Question, 'contest'>): Roll[] => [
  ...(contest?.actors ?? []),
  ...(contest?.opponents ?? []),
]

/** The leading faces that belong to the same dice in both rolls. */
function keepFaces(faces: number[], before: Roll, after: Roll): number[] | undefined {
  if (before.keep !== after.keep) return undefined
  const getDice = ({ dice, critical, faceShift }: Roll): number[] =>
    critical && (faces[0] ?? 0) + (faceShift?.amount ?? 0) >= critical.from ? [...dice, ...critical.dice] : dice
  const [oldDice, newDice] = [getDice(before), getDice(after)]
  const changedIndex = faces.findIndex((_, index) => oldDice[index] !== newDice[index])
  return changedIndex === 0 ? undefined : faces.slice(0, changedIndex < 0 ? undefined : changedIndex)
}

/** Moves each character's entry from the `before` rolls to the `after` rolls, less what no longer applies. */
export function mergeRollEntries(
  entries: readonly RollEntry[],
  before: readonly Roll[],
  after: readonly Roll[],
): RollEntry[] {
  const remaining = before.map((roll, index) => ({ roll, entry: entries[index] ?? {} }))
  return after.map((roll) => {
    const index = remaining.findIndex((each) => each.roll.who.id === roll.who.id)
    const [previous] = index < 0 ? [] : remaining.splice(index, 1)
    if (!previous) return {}
    const { faces, total, bonus, thrown, trump } = previous.entry
    // A typed total includes the roll's bonus.
    const isTotalValid =
      previous.roll.bonus.total === roll.bonus.total &&
      isEqual(previous.roll.dice, roll.dice) &&
      previous.roll.keep === roll.keep
    return {
      faces: faces && keepFaces(faces, previous.roll, roll),
      total: isTotalValid ? total : undefined,
      bonus,
      thrown: roll.urgent ? undefined : thrown,
      trump: roll.trump ? trump : undefined,
    }
  })
}
