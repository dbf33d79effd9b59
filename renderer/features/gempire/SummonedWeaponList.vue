<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GemSheet } from '@shared/gempire/views'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import RuleLink from '@renderer/ui/RuleLink.vue'
import WeaponRow from './WeaponRow.vue'

const props = defineProps<{ sheet: GemSheet }>()
const campaign = useCampaign()
const checkedKeys = ref<string[]>([])
const keysToFuse = computed(() =>
  props.sheet.weapons.flatMap(({ keys }) => keys).filter((key) => checkedKeys.value.includes(key)),
)

async function summonWeapons(weapons: string[]): Promise<void> {
  if (await campaign.run('gem.summon', { id: props.sheet.id, weapons })) checkedKeys.value = []
}
</script>

<template>
  <div
    v-for="(weapon, index) in sheet.summoned"
    :key="weapon.keys.join()"
    class="callout"
    role="group"
    aria-label="Summoned weapon"
  >
    <WeaponRow :weapon="weapon" />
    <button class="btn compact" @click="campaign.run('gem.dismissWeapon', { id: sheet.id, index })">Let go</button>
  </div>
  <ul class="divided">
    <li v-for="weapon in sheet.weapons" :key="weapon.keys.join()" class="row nowrap">
      <CheckField
        v-if="sheet.fusion"
        :label="`Fuse ${weapon.from?.name}’s ${weapon.name}`"
        hide-label
        :model-value="checkedKeys.includes(weapon.keys.join())"
        @update:model-value="checkedKeys = toggleItem(checkedKeys, weapon.keys.join())"
      />
      <WeaponRow :weapon="weapon" />
      <button class="btn compact" :aria-label="`Summon ${weapon.name}`" @click="summonWeapons(weapon.keys)">
        Summon
      </button>
    </li>
  </ul>
  <div v-if="sheet.fusion && sheet.weapons.length > 1" class="row">
    <button class="btn compact" :disabled="keysToFuse.length < 2" @click="summonWeapons(keysToFuse)">
      Fuse the ticked weapons</button
    ><RuleLink rule="GEM-10" />
  </div>
</template>
