<script setup lang="ts">
import { formatAccessoryStatus, formatApparelStatus, formatWeaponStatus } from '@shared/dbu/gear/describe'
import { listApparelDetails, listWeaponDetails } from '@shared/dbu/gear/describe'
import type { DbuSheet } from '@shared/dbu/views'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import EffectRows from '../effects/EffectRows.vue'
import GearControls from './GearControls.vue'
import GearDurability from './GearDurability.vue'

defineProps<{ sheet: DbuSheet }>()
const joinDetails = (...details: string[]): string => details.filter(Boolean).join(' · ')
</script>

<template>
  <section v-if="sheet.weapons.length > 0" class="card" aria-label="Weapons">
    <h2>Weapons</h2>
    <ul class="divided">
      <li v-for="weapon in sheet.weapons" :key="weapon.id">
        <div class="row">
          <b>{{ weapon.name }}</b>
          <span class="badge" :class="{ bad: weapon.isBroken, accent: weapon.isWielded }">{{
            formatWeaponStatus(weapon)
          }}</span>
          <GearControls
            :sheet="sheet"
            :gear-id="weapon.id"
            :name="weapon.name"
            :is-damaged="weapon.life < weapon.maxLife.total"
          />
        </div>
        <div class="row">
          <span>Strike <NumberWithBreakdown :label="`${weapon.name} Strike`" :value="weapon.strike" sign /></span>
          <span>Wound <NumberWithBreakdown :label="`${weapon.name} Wound`" :value="weapon.wound" sign /></span>
          <GearDurability
            :owner-id="sheet.id"
            :gear-id="weapon.id"
            :name="weapon.name"
            label="Life"
            :value="weapon.life"
            :max="weapon.maxLife.total"
          />
        </div>
        <p class="muted small">{{ joinDetails(...listWeaponDetails(weapon), weapon.notes) }}</p>
        <EffectRows :owner-id="sheet.id" :source="weapon" :is-source-off="!weapon.isWielded" />
      </li>
    </ul>
  </section>
  <section
    v-if="sheet.apparel.length + sheet.accessories.length + sheet.gear.length > 0"
    class="card"
    aria-label="Apparel and gear"
  >
    <h2>Apparel and gear</h2>
    <ul class="divided">
      <li v-for="piece in sheet.apparel" :key="piece.gearId">
        <div class="row">
          <b>{{ piece.name }}</b>
          <span class="badge" :class="{ accent: piece.status !== 'spare' }">{{ formatApparelStatus(piece) }}</span>
          <span v-if="piece.breakValue === 0" class="badge bad">Broken</span>
          <span v-if="piece.from">Absorbed Apparel <OwnerChip :who="piece.from" /> <RuleLink rule="ABS-3" /></span>
          <GearControls
            :sheet="sheet"
            :gear-id="piece.gearId"
            :name="piece.name"
            :is-damaged="piece.breakValue < piece.maxBreakValue"
          />
        </div>
        <GearDurability
          :owner-id="sheet.id"
          :gear-id="piece.gearId"
          :name="piece.name"
          label="Break Value"
          :value="piece.breakValue"
          :max="piece.maxBreakValue"
        />
        <p class="muted small">{{ joinDetails(...listApparelDetails(piece), piece.notes) }}</p>
        <EffectRows
          :owner-id="sheet.id"
          :source="piece"
          :is-source-off="piece.status === 'spare' || piece.breakValue === 0"
        />
      </li>
      <li v-for="accessory in sheet.accessories" :key="accessory.id">
        <div class="row">
          <b>{{ accessory.name }}</b>
          <span class="badge" :class="{ accent: accessory.isEquipped }">{{ formatAccessoryStatus(accessory) }}</span>
          <span class="muted small">{{ joinDetails(...accessory.options, accessory.notes) }}</span>
          <GearControls :sheet="sheet" :gear-id="accessory.id" :name="accessory.name" />
        </div>
        <EffectRows :owner-id="sheet.id" :source="accessory" :is-source-off="!accessory.isEquipped" />
      </li>
      <li v-for="({ name, quantity, notes, effects = [] }, index) in sheet.gear" :key="`gear ${index}`">
        <b>{{ name }}</b> <span class="muted small">{{ joinDetails(`× ${quantity}`, notes) }}</span>
        <EffectRows :owner-id="sheet.id" :source="{ name, effects }" :is-source-off="quantity === 0" />
      </li>
    </ul>
  </section>
</template>
