// A character's role, for the sheet, the builder and the encounter screen.
import type { Build } from '@shared/dbu/character'
import type { Role } from '@shared/dbu/roles/commands'
import { ADVERSARY_CATEGORY_NAMES, MINION_KIND_NAMES } from '@shared/dbu/roles/constants'
import type { MinionView, RoleSummary, RoleView } from '@shared/dbu/roles/views'
import { formatCount } from '@shared/text'
import { findCombatant, isInTurnOrder, isPresent } from '../../common/combatants'
import { countCounterActions } from '../combat/action-economy'
import { isCommanded } from '../combat/minion-limits'
import { getMaxStamina, getStamina } from '../combat/stamina'
import type { DbuReader } from '../context'
import {
  getAdversary,
  getMasterId,
  getMinionKind,
  getPresentMasterId,
  isEliteOrVillain,
  listMinionIds,
} from '../derive/roles'
import { isDefeated } from '../derive/stats'
import { getEncounterKarma } from './adversaries'
import { findSaveRefusal } from './command'
import { getAdversaryBudgets } from './quickplay'

function getRole(build: Build): Role {
  const minionKind = getMinionKind(build)
  if (minionKind) return { minionKind, masterId: build.masterId ?? null }
  return build.adversary ? { adversary: build.adversary } : null
}

/** Such as "Minion of Gorm" or "Villain for 4 players", or null for an ordinary character. */
export function formatRoleTitle(reader: DbuReader, id: string): string | null {
  const { build } = reader.getCharacter(id)
  const [kind, adversary, masterId] = [getMinionKind(build), getAdversary(build), getMasterId(reader, id)]
  if (kind) return `${MINION_KIND_NAMES[kind]}${masterId ? ` of ${reader.getName(masterId)}` : ''}`
  if (!adversary) return null
  const category = ADVERSARY_CATEGORY_NAMES[adversary.category]
  return isEliteOrVillain(build) ? `${category} for ${formatCount(adversary.playerCount, 'player')}` : category
}

function listRoleLines(reader: DbuReader, id: string): RoleSummary['lines'] {
  const { build } = reader.getCharacter(id)
  const [kind, adversary] = [getMinionKind(build), getAdversary(build)]
  if (kind)
    return [
      { text: `2 Actions${kind === 'ordinary' ? ' and 1 attack' : ''} a round, when Commanded`, rule: 'MIN-3' },
      { text: 'No Ultimates', rule: 'MIN-5' },
      { text: 'Dies when Defeated', rule: 'MIN-9' },
    ]
  if (!adversary || !isEliteOrVillain(build)) return []
  return [
    { text: `${getMaxStamina(reader, id)} Narrative Stamina a round; ignores Capacity`, rule: 'ADV-3' },
    { text: `${formatCount(adversary.playerCount, 'Adversary Action')} a round`, rule: 'ADV-4' },
    { text: `${getEncounterKarma(build)} Karma an encounter`, rule: 'ADV-5' },
    {
      text: `${formatCount(adversary.category === 'villain' ? 2 : 1, 'Villainous Trait')}${adversary.hasStatstick ? ', including Statstick' : ''}`,
      rule: 'ADV-7',
    },
  ]
}

export function summarizeRole(reader: DbuReader, id: string): RoleSummary | null {
  const title = formatRoleTitle(reader, id)
  return title ? { title, lines: listRoleLines(reader, id) } : null
}

function buildMinionView(reader: DbuReader, id: string): MinionView {
  const activeStatus = isCommanded(reader, id) ? 'commanded' : 'waiting'
  const status = reader.getCharacter(id).state.dead ? 'dead' : isDefeated(reader, id) ? 'defeated' : activeStatus
  return { ...reader.getRef(id), status, canBeSaved: !findSaveRefusal(reader, id) }
}

export function buildRoleView(reader: DbuReader, id: string): RoleView {
  const { build, state } = reader.getCharacter(id)
  const isInFight = findCombatant(reader, id) !== undefined && isPresent(reader, id)
  const masterId = isInFight ? (build.minion ? getPresentMasterId(reader, id) : id) : null
  const minionIds = masterId === id ? listMinionIds(reader, id) : masterId ? [id] : []
  const hasResources = isEliteOrVillain(build) && isInTurnOrder(reader, id)
  return {
    role: getRole(build),
    summary: summarizeRole(reader, id),
    budgets: getAdversaryBudgets(build),
    resources: hasResources
      ? {
          stamina: getStamina(reader, id),
          maxStamina: getMaxStamina(reader, id),
          staminaUse: state.staminaUse ?? 'both',
          adversaryActions: countCounterActions(reader, id),
          isInOneOnOneDuel: state.isInOneOnOneDuel ?? false,
        }
      : null,
    minions: minionIds.map((each) => buildMinionView(reader, each)),
    masterId,
  }
}
