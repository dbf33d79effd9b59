// A pending attack had one target, and read its technique when it was shown.
import { uniqBy } from 'es-toolkit'
import type { StoredRecord, UpgradeContext } from '../upgrader'

/** The only parts that changed a roll in version 1. The user entered what Profiles and other parts add. */
const ROLL_PART_IDS = [
  'advantage:accurate',
  'advantage:power-shot',
  'disadvantage:inaccurate',
  'disadvantage:low-penetration',
]

/** A lent technique's id is its owners' ids and its own, joined by slashes. */
function listRollParts(holderId: string, techniqueId: string, context: UpgradeContext): StoredRecord[] {
  const [, ownerId = holderId, ownId = techniqueId] = /^(?:([\da-f-]{36})\/)+(.+)$/.exec(techniqueId) ?? []
  const { techniques = [], fusion } = context.getRecord('characters', ownerId)?.build ?? {}
  if (ownId === 'fused' && fusion) {
    // A Fused Technique has the Advantages of both of its techniques, each at its higher rank.
    const parts = (fusion.technique as string[]).flatMap((id) =>
      id === ownId ? [] : listRollParts(ownerId, id, context),
    )
    const advantages = parts.filter(({ id }) => id.startsWith('advantage:'))
    return uniqBy(
      advantages.sort((a, b) => b.stacks - a.stacks),
      ({ id }) => id,
    )
  }
  const parts: StoredRecord[] = (techniques as StoredRecord[]).find(({ id }) => id === ownId)?.parts ?? []
  return parts.filter(({ id }) => ROLL_PART_IDS.includes(id)).map(({ id, rank }) => ({ id, stacks: rank }))
}

export function upgradeDbuAttack(prompt: StoredRecord, context: UpgradeContext): void {
  const { attacker, target, foundation, technique, category, defence, wager, charges, kill } = prompt.data
  // The Strike inflicted the Diminishing Defense.
  const progress = prompt.task === 'dbu.wound' ? { result: 'hit', skipsDiminishing: true } : {}
  prompt.data = {
    sequenceId: prompt.id,
    attackerId: attacker,
    foundation,
    ...(technique && { techniqueId: technique }),
    attachments: technique ? listRollParts(attacker, technique, context) : [],
    category,
    wager,
    charges,
    ...(kill && { kill }),
    choices: {},
    targets: [{ id: target, defence, ...progress }],
  }
}
