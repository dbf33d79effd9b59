// The exact odds of taking someone and of keeping them, from the Clashes that the table would roll.
import type { BondOdds } from '@shared/dbu/views'
import type { OneSidedKind } from '@shared/dbu/constants'
import { computeWinChance } from '../../dice/contest'
import type { DbuReader, OneSidedBond } from '../context'
import { createEscapeClash, canAttemptEscape } from '../one-sided/escape'
import { SECOND_SAVES, compareDefences, isAutomaticSuccess, createSecondClash } from '../one-sided/maneuver'

export function computeManeuverOdds(
  reader: DbuReader,
  kind: OneSidedKind,
  dominant: string,
  target: string,
): Pick<BondOdds, 'clashes' | 'maneuver'> {
  if (isAutomaticSuccess(reader, kind, target)) return { clashes: null, maneuver: 1 }
  const first = compareDefences(reader, dominant, target)
  const second = computeWinChance(createSecondClash(reader, kind, dominant, target))
  return { clashes: { ...first, second, save: SECOND_SAVES[kind] }, maneuver: first[first.defence] * second }
}

/** The victim tries on every one of the Dominant's turns, and each loss adds a Struggling. */
export function computeEscapeOdds(
  reader: DbuReader,
  bond: OneSidedBond,
  length: number,
): Omit<BondOdds, 'target' | 'clashes' | 'maneuver'> {
  const tries = canAttemptEscape(reader, bond)
  const rolls = !reader.getCharacter(bond.held).state.dead
  const onTurn = (struggling: number): number =>
    tries ? computeWinChance(createEscapeClash(reader, bond, struggling, false)) : 0
  const atEnd = (struggling: number): number =>
    rolls ? computeWinChance(createEscapeClash(reader, bond, tries ? struggling : 0, true)) : 0
  const turns: BondOdds['turns'] = []
  const deep = [1 - atEnd(0)]
  for (let turn = 0, held = 1; turn < length; turn++) {
    const escape = onTurn(turn)
    held *= 1 - escape
    turns.push({ escape, free: 1 - held })
    deep.push(held * (1 - atEnd(turn + 1)))
  }
  return { escapeFirstTurn: onTurn(0), escapeAtEnd: atEnd(0), turns, deep }
}
