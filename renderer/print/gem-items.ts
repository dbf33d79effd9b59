// Converts a gem's abilities and weapons to print items.
import type { AbilityView, WeaponView } from '@shared/gempire/views'
import type { PrintItem } from './PrintList.vue'

export const createAbilityItem = ({ name, level, type, levels, from, notes }: AbilityView): PrintItem => ({
  ...{ name: `${name} ${level}`, from, notes },
  text: [type, ...levels.map((text, index) => `${index + 1}: ${text}`)].join(' · '),
})

export const createWeaponItem = ({ name, from, stats, abilities, notes }: WeaponView): PrintItem => ({
  ...{ name, from },
  notes: [notes, ...abilities.map((each) => each.notes)].filter(Boolean).join('\n'),
  text: [
    ...stats.map((stat) => `${stat.name} ${stat.value.total}`),
    ...abilities.map(createAbilityItem).map((each) => `${each.name} (${each.text})`),
  ].join(' · '),
})
