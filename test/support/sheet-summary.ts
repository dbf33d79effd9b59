// Reduces a sheet to the totals and names that no upgrade may change.
import { pick } from 'es-toolkit'
import { runQuery } from '@main/campaign/queries'

const DBU_NUMBERS =
  `level baseTier tier size scores modifiers maxLife maxKi maxCapacity life ki capacity saves strike strikes
  wounds dodge haste awareness defense soak damageReduction might initiative speed boostedSpeed surgency stress steadfast
  superStacks karma dead defeated reach tpEarned tpSpent races subrace rampaging`.split(/\s+/)
const GEM_NUMBERS = 'baseHealth hp size baseArms arms meleeDamage speed caste ranks body cracked pp'.split(' ')

const toTotals = (value) => JSON.parse(JSON.stringify(value, (_key, each) => (each?.terms ? each.total : each)))
const formatFeature = ({ name, from, options = [], aspects = [], on, barred, lost }) =>
  [name, from && `from ${from.name}`, ...options, ...aspects, on && 'on', barred && 'barred', lost && 'lost']
    .filter(Boolean)
    .join(' | ')

const summarizeDbuSheet = (sheet) => ({
  ...toTotals(pick(sheet, DBU_NUMBERS)),
  skills: sheet.skills.map(({ bonus }) => bonus.total).join(' '),
  features: [...sheet.traits, ...sheet.talents, ...sheet.transformations, ...sheet.abilities, ...sheet.auras].map(
    formatFeature,
  ),
  techniques: sheet.techniques.map(({ name, tp, kp }) => `${name} ${tp.total} TP ${kp.total} KP`),
  conditions: sheet.conditions.map(({ name, stacks }) => `${name} ${stacks}`),
  toggles: sheet.toggles.map(({ label, on }) => `${label} ${on ? 'on' : 'off'}`),
  victims: sheet.victims.map(
    ({ who, kind, deep, struggling }) => `${who.name} ${kind} ${deep ? 'deep' : 'shallow'} ${struggling}`,
  ),
})

const summarizeGemSheet = (sheet) => ({
  ...toTotals(pick(sheet, GEM_NUMBERS)),
  abilities: sheet.abilities.map(({ name, level }) => `${name} ${level}`),
  weapons: [...sheet.weapons, ...sheet.summoned].map(({ name, stats }) =>
    [name, ...stats.map(({ value }) => value.total)].join(' '),
  ),
})

/** The summary of each sheet on the roster, by character id. */
export const summarizeSheets = (campaign) =>
  Object.fromEntries(
    campaign
      .createReader()
      .source.listRosterIds(0, 10_000)
      .toSorted()
      .map((id) => {
        const isDbu = campaign.game.id === 'dbu'
        const sheet = runQuery(campaign, isDbu ? 'dbu.sheet' : 'gem.sheet', { id })
        return [id, { name: sheet.name, ...(isDbu ? summarizeDbuSheet : summarizeGemSheet)(sheet) }]
      }),
  )
