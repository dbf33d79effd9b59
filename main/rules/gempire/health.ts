// Damage, poofing, cracking and reforming.
import { isEqual } from 'es-toolkit'
import { throwRuleViolation } from '@shared/errors'
import type { GemCommands } from '@shared/gempire/commands'
import { resolveAmount } from '../dice/amount'
import { clampToLimit } from '../breakdown/collection-utils'
import { editCombatant } from '../common/combatants'
import { findFootprint, createFitPredicate } from '../common/grid'
import { placementTask } from '../common/tasks'
import { implementGemTask, isFusion, requireFormedGem, type GemDraft, type GemReader } from './context'
import { getGemStats, setHp } from './stats'
import { createD20Roll } from './rolls'
import { poofFusion } from './unfusing'
import { poofingRollTask, crackingRollTask } from './tasks'

const MAX_CRACKING_ROLL = 5
const findNotPoofedReason = (reader: GemReader, { id }: { id: string }): string | false =>
  reader.getCharacter(id).state.body !== 'poofed' && `${reader.getName(id)} is not poofed any more.`

export const poofingRollHandler = implementGemTask(poofingRollTask, {
  getStaleReason: findNotPoofedReason,
  buildQuestion: (reader, { id }) => ({
    title: `${reader.getName(id)}’s Poofing Roll`,
    detail: 'A gem on her tile may catch her instead.',
    contest: {
      actors: [createD20Roll(reader, id, 'Poofing Roll')],
      opponents: [],
      target: MAX_CRACKING_ROLL,
      outcomes: { won: 'unharmed', lost: 'cracked' },
    },
    decline: 'She is caught',
  }),
  run(draft, { id }, { won, declined }) {
    if (won || declined) return
    draft.editState(id, (state) => (state.cracked = true))
    draft.log(`${draft.getName(id)}’s gemstone cracks.`, [id], { notable: true })
  },
})

function poofGem(draft: GemDraft, id: string, body: 'poofed' | 'shattered'): void {
  draft.edit('characters', id, ({ build, state }) => {
    Object.assign(state, { hp: 0, body, summoned: [], owesTurn: false })
    for (const enhancer of build.enhancers) enhancer.attached = false
  })
  draft.log(`${draft.getName(id)} is ${body}.`, [id], { notable: true })
}

export function applyDamage(draft: GemDraft, { id, amount: input }: GemCommands['gem.damage']): void {
  requireFormedGem(draft, id)
  const amount = resolveAmount(draft, id, input)
  const { hp } = getGemStats(draft, id)
  draft.label = `${amount} damage to ${draft.getName(id)}`
  draft.log(`${draft.getName(id)} takes ${amount} damage: ${hp} → ${Math.max(0, hp - amount)} hp.`, [id])
  draft.editState(id, (state) => (state.hp = Math.max(0, hp - amount)))
  if (hp > amount) return
  if (isFusion(draft, id)) return poofFusion(draft, id)
  poofGem(draft, id, 'poofed')
  poofingRollTask.raise(draft, { id })
}

export function applyHealing(draft: GemDraft, { id, amount }: GemCommands['gem.heal']): void {
  requireFormedGem(draft, id)
  const { hp, baseHealth } = getGemStats(draft, id)
  const healedHp = Math.max(hp, Math.min(hp + resolveAmount(draft, id, amount), baseHealth.total))
  // Without a gain, stored hp above a lowered Base Health is kept.
  if (healedHp > hp) setHp(draft, id, healedHp)
  draft.label ||= `Heal ${draft.getName(id)}`
  draft.log(`${draft.getName(id)} regains ${healedHp - hp} hp.`, [id])
}

function completeReform(draft: GemDraft, id: string, healthLost: number): void {
  draft.editState(id, (state) =>
    Object.assign(state, {
      body: 'formed',
      hp: null,
      arms: null,
      healthLost: clampToLimit(state.healthLost + healthLost),
    }),
  )
  draft.log(`${draft.getName(id)} reforms${healthLost > 0 ? `, with ${healthLost} less Base Health` : ''}.`, [id], {
    notable: true,
  })
  // Her gemstone took one tile, and she may need more.
  const footprint = findFootprint(draft, id)
  if (!footprint || !draft.encounter || createFitPredicate(draft, draft.encounter, [id])(footprint)) return
  editCombatant(draft, id, (row) => (row.position = null))
  placementTask.raise(draft, { id, anchor: { ...footprint, side: 1 }, onOrBeside: true, chooser: id })
}

export const crackingRollHandler = implementGemTask(crackingRollTask, {
  getStaleReason: findNotPoofedReason,
  buildQuestion: (reader, { id }) => ({
    title: `${reader.getName(id)}’s Cracking Roll`,
    detail: 'It comes off her Base Health.',
    contest: { actors: [createD20Roll(reader, id, 'Cracking Roll')], opponents: [] },
  }),
  run: (draft, { id }, { rolls: [roll] }) => completeReform(draft, id, roll?.total ?? 0),
})

export function reformGem(draft: GemDraft, { id }: GemCommands['gem.reform']): void {
  const { name, state } = draft.getCharacter(id)
  if (state.body !== 'poofed') throwRuleViolation(`${name} is not poofed.`)
  if (draft.prompts.some(({ task, data }) => task === poofingRollTask.name && isEqual(data, { id })))
    throwRuleViolation(`${name}’s Poofing Roll comes first.`)
  draft.label = `${name} reforms`
  if (state.cracked) crackingRollTask.raise(draft, { id })
  else completeReform(draft, id, 0)
}

export function shatterGem(draft: GemDraft, { id }: GemCommands['gem.shatter']): void {
  const { name, state } = draft.getCharacter(id)
  if (state.body !== 'poofed') throwRuleViolation(`Only a poofed gem can be shattered, and ${name} is ${state.body}.`)
  draft.label = `Shatter ${name}`
  poofGem(draft, id, 'shattered')
}

/** The available rules do not cover mending, so the game master decides it. */
export function restoreGemstone(draft: GemDraft, { id }: GemCommands['gem.mend']): void {
  draft.editState(id, (state) =>
    Object.assign(state, { cracked: false, healthLost: 0, body: state.body === 'formed' ? 'formed' : 'poofed' }),
  )
  draft.label = `Mend ${draft.getName(id)}’s gemstone`
  draft.log(`${draft.getName(id)}’s gemstone is mended.`, [id], { notable: true })
}

export function applyRest(draft: GemDraft, ids: string[]): void {
  for (const id of new Set(ids.map((each) => draft.getOutermostHolder(each)))) {
    if (draft.getCharacter(id).state.body !== 'formed') continue
    applyHealing(draft, { id, amount: getGemStats(draft, id).baseHealth.total })
    setHp(draft, id, getGemStats(draft, id).hp)
  }
}
