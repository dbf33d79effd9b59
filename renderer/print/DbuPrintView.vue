<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import {
  ALIGNMENTS,
  ATTRIBUTES,
  ATTRIBUTE_NAMES,
  FOUNDATIONS,
  FOUNDATION_NAMES,
  METHOD_NAMES,
  MINOR_STAT_NAMES,
  SAVES,
  SAVE_NAMES,
  SKILLS,
  SKILL_NAMES,
} from '@shared/dbu/constants'
import type { Breakdown } from '@shared/breakdown'
import { capitalizeText, formatNameList, getKeys, formatPercent, formatCount, formatSignedNumber } from '@shared/text'
import { formatBondHistory } from '../features/ledger/format-bond-date'
import { buildDbuItems, getPartialFootnote } from './dbu-items'
import PrintBoxes from './PrintBoxes.vue'
import PrintHeader from './PrintHeader.vue'
import PrintList from './PrintList.vue'
import PrintNotes from './PrintNotes.vue'

/** Without `sheet`, it renders a blank sheet. */
const { sheet } = defineProps<{ sheet?: DbuSheet; badges?: string[] }>()
const STRUGGLING_BOXES = 12
const BLANK_LINE_COUNTS = {
  Transformations: 2,
  'Techniques, abilities and Auras': 2,
  'Traits and Talents': 2,
  'Apparel and gear': 1,
}
const formatBonus = (value?: Breakdown): string | undefined => value && formatSignedNumber(value.total)

const partialFootnote = sheet && getPartialFootnote(sheet)
const headerDetails = sheet
  ? [
      [...sheet.races, sheet.subrace].filter(Boolean).join(', '),
      `Power Level ${sheet.level}`,
      sheet.role?.title,
      `Tier ${sheet.tier.total}`,
      capitalizeText(sheet.size),
      ALIGNMENTS[sheet.alignment + 2],
      `Karma ${sheet.karma}`,
      sheet.player,
    ]
  : [
      'Name ______________________',
      'Race ______________',
      'Power Level ____',
      'Tier ____',
      'Size _________',
      'Karma ____',
    ]
const pools = [
  [
    'Life',
    sheet?.maxLife,
    sheet && sheet.life - sheet.lifeDeficit,
    sheet?.thresholds
      .map(({ key, at, failed }) => `${capitalizeText(key)} ≤ ${at}${failed ? ' (Steadfast failed)' : ''}`)
      .join(' · ') ?? 'Bruised ____ Injured ____ Critical ____',
  ],
  ['Ki', sheet?.maxKi, sheet?.ki, ''],
  ['Capacity', sheet?.maxCapacity, sheet?.capacity, ''],
] as const
const otherStrikes = FOUNDATIONS.filter((key) => sheet?.strikes[key].total !== sheet?.strike.total)
const minorValues = {
  'Tier of Power': sheet?.tier.total,
  ...Object.fromEntries(getKeys(MINOR_STAT_NAMES).map((key) => [MINOR_STAT_NAMES[key], sheet?.[key].total])),
  ...Object.fromEntries(
    otherStrikes.map((key) => [`${FOUNDATION_NAMES[key]} Strike`, formatBonus(sheet?.strikes[key])]),
  ),
  'Stress Bonus': sheet?.stress.total,
  'Melee Range': sheet && formatCount(sheet.reach, 'Square'),
  'Super Stacks gained': sheet?.superStacksGained,
  'Holding Back': sheet?.holdingBack,
  Breakthrough: sheet?.breakthrough,
}
const skills = SKILLS.map((key) => {
  const skill = sheet?.skills.find((each) => each.key === key)
  const notes = [
    skill?.ranks && formatCount(skill.ranks, 'rank'),
    skill?.untrained && !skill.best && 'needs a rank',
    skill?.best && `${formatSignedNumber(skill.best.bonus.total)} from ${skill.best.from.name}`,
  ]
  return { name: SKILL_NAMES[key], value: formatBonus(skill?.bonus), note: notes.filter(Boolean).join(', ') }
})
</script>

<template>
  <PrintHeader
    :title="sheet?.name ?? 'Dragon Ball Universe'"
    :portrait="sheet?.portrait"
    :facts="headerDetails"
    :badges="badges"
  />
  <p v-if="sheet?.heldBy" class="panel">
    {{ sheet.name }} {{ sheet.heldBy.relation }} <b>{{ sheet.heldBy.who.name }}</b>.
    <template v-if="sheet.heldBy.struggling">Struggling {{ sheet.heldBy.struggling }}.</template>
  </p>
  <p v-if="sheet?.fusion" class="panel">
    <b>{{ sheet.fusion.flaw }} {{ METHOD_NAMES[sheet.fusion.method] }} Fusion</b> of
    {{ formatNameList(sheet.fusion.members.map(({ name }) => name)) }} ·
    {{
      [
        sheet.fusion.roundsLeft === null ? 'Lasting' : `${formatCount(sheet.fusion.roundsLeft, 'round')} left`,
        ...sheet.fusion.modifiers,
      ].join(' · ')
    }}
  </p>
  <p v-if="sheet?.unified.length" class="panel">
    Unified with {{ formatNameList(sheet.unified.map(({ name }) => name)) }}.
  </p>
  <div class="boxes">
    <div v-for="[name, max, now, below] in pools" :key="name" class="box writable">
      <b>Max {{ name }} {{ max?.total }}</b> <template v-if="now !== max?.total">now {{ now }}</template>
      <p class="subtle">{{ below }}</p>
    </div>
  </div>
  <p v-if="sheet?.role?.lines.length" class="panel">{{ sheet.role.lines.map(({ text }) => text).join(' · ') }}</p>
  <h2>Attribute Modifiers</h2>
  <PrintBoxes
    :boxes="
      ATTRIBUTES.map((key) => [
        ATTRIBUTE_NAMES[key],
        sheet?.modifiers[key].total,
        `Score ${sheet?.scores[key].total ?? '___'}`,
      ])
    "
  />
  <h2>
    Rolls<span v-if="sheet" class="subtle"
      >: combat {{ sheet.dice.combat }}, saves {{ sheet.dice.save }}, Critical +{{ sheet.dice.critical }}, Greater
      {{ sheet.dice.greater }}</span
    >
  </h2>
  <PrintBoxes
    :boxes="[
      ['Strike', formatBonus(sheet?.strike)],
      ['Dodge', formatBonus(sheet?.dodge)],
      ...FOUNDATIONS.map((key): [string, string?] => [
        `${FOUNDATION_NAMES[key]} Wound`,
        formatBonus(sheet?.wounds[key]),
      ]),
      ['Soak', sheet?.soak.total],
      ['Might', formatBonus(sheet?.might)],
    ]"
  />
  <PrintBoxes
    :boxes="[
      ...SAVES.map((key): [string, string?] => [SAVE_NAMES[key], formatBonus(sheet?.saves[key])]),
      ['Initiative', formatBonus(sheet?.initiative)],
      ['Stress Test', formatBonus(sheet?.stressTest)],
      ['Steadfast', formatBonus(sheet?.steadfast)],
    ]"
  />
  <ul class="pairs">
    <li v-for="(value, label) in minorValues" :key="label">
      {{ label }} <b>{{ value }}</b>
    </li>
  </ul>
  <h2>
    Skills<span v-if="sheet?.giftedStudent" class="subtle"
      >: Gifted Student adds {{ sheet.giftedStudent }} to each check</span
    >
  </h2>
  <ul class="pairs">
    <li v-for="{ name, value, note } in skills" :key="name">
      <span
        >{{ name }} <small v-if="note" class="subtle">({{ note }})</small></span
      >
      <b>{{ value }}</b>
    </li>
  </ul>
  <template v-if="sheet">
    <h2 v-if="sheet.victims[0]">{{ sheet.victims[0].kind === 'possession' ? 'Host' : 'Absorbed' }}</h2>
    <ul>
      <li v-for="victim in sheet.victims" :key="victim.bond" class="panel">
        <b>{{ victim.who.name }}</b> · {{ victim.deep ? 'Deeply Suppressed' : 'Suppressed'
        }}{{ victim.defeated ? ', Defeated' : '' }} · {{ formatBondHistory(victim) }}
        <p v-if="!victim.deep">
          Struggling {{ victim.struggling }}
          <span class="ticks"
            ><i v-for="box in STRUGGLING_BOXES" :key="box" :class="{ filled: box <= victim.struggling }"
          /></span>
          <span v-if="victim.escape !== null" class="subtle"
            >{{ formatPercent(victim.escape) }} to escape next turn</span
          >
        </p>
        <p v-if="victim.lends.length > 0" class="subtle">Lends {{ victim.lends.join(' · ') }}</p>
      </li>
    </ul>
    <PrintList v-for="(items, title) in buildDbuItems(sheet)" :key="title" :title="title" :items="items" />
    <p v-if="partialFootnote" class="subtle">{{ partialFootnote }}</p>
    <PrintNotes :notes="sheet.notes" :gm-notes="sheet.gmNotes" />
  </template>
  <template v-else
    ><PrintList v-for="(lines, title) in BLANK_LINE_COUNTS" :key="title" :title="title" :lines="lines"
  /></template>
</template>
