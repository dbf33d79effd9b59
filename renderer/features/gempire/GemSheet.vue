<script setup lang="ts">
import type { Gempire } from '@shared/gempire/character'
import { FUSION_NAMES } from '@shared/gempire/constants'
import { useCampaign } from '@renderer/app/campaign'
import { useCharacter } from '@renderer/app/editable'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import CharacterNotes from '../character/CharacterNotes.vue'
import { usesManualRolls } from '../character/manual-roll-setting'
import ManualRollToggle from '../character/ManualRollToggle.vue'
import RestButtons from '../character/RestButtons.vue'
import AbilityList from './AbilityList.vue'
import AwardPp from './AwardPp.vue'
import ComponentList from './ComponentList.vue'
import GemHealth from './GemHealth.vue'
import GemNumbers from './GemNumbers.vue'
import SocialContest from './SocialContest.vue'
import WeaponRow from './WeaponRow.vue'
import SummonedWeaponList from './SummonedWeaponList.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const sheet = useQuery('gem.sheet', () => ({ id }))
const { errorMessage } = sheet
const gem = useCharacter<Gempire>(id)

function setAttached(index: number, attached: boolean | undefined): void {
  const enhancer = gem.value?.build.enhancers[index]
  if (enhancer) enhancer.attached = Boolean(attached)
}
</script>

<template>
  <p v-if="errorMessage" class="callout error" role="alert">This sheet cannot be worked out. {{ errorMessage }}</p>
  <template v-else-if="sheet && gem">
    <p v-if="sheet.warnings.length > 0" class="callout warning small">{{ sheet.warnings.join(' ') }}</p>
    <div class="with-aside">
      <div class="stack">
        <section class="card" aria-label="Stats and ranks">
          <div class="row">
            <h2 class="grow">Stats and ranks <RuleLink rule="SOC-1" /></h2>
            <ManualRollToggle />
          </div>
          <GemNumbers :sheet="sheet" @roll="campaign.run('gem.roll', { id, rank: $event, ask: usesManualRolls })" />
          <SocialContest v-if="sheet.status === 'active'" :id="id" />
        </section>
        <section v-if="sheet.fusion && sheet.status === 'active'" class="card" aria-label="Components">
          <ComponentList :sheet="sheet" />
        </section>
        <section v-if="sheet.abilities.length > 0" class="card" aria-label="Gemstone Abilities">
          <h2>Gemstone Abilities</h2>
          <AbilityList :abilities="sheet.abilities" />
        </section>
        <section
          v-if="sheet.weapons.length > 0 && sheet.status !== 'archived'"
          class="card"
          aria-label="Hardlight Weapons"
        >
          <h2>Hardlight Weapons</h2>
          <SummonedWeaponList :sheet="sheet" />
        </section>
        <section v-if="sheet.enhancers.length > 0" class="card" aria-label="Limb Enhancers">
          <h2>Limb Enhancers <RuleLink rule="GEM-2" /></h2>
          <div v-for="(enhancer, index) in sheet.enhancers" :key="index" class="row">
            <WeaponRow :weapon="enhancer" />
            <CheckField
              label="Attached"
              :model-value="enhancer.attached"
              @update:model-value="setAttached(index, $event)"
            />
          </div>
        </section>
        <CharacterNotes v-model="gem" />
      </div>
      <div class="stack">
        <section class="card" aria-label="Health">
          <GemHealth :sheet="sheet" />
          <div v-if="sheet.status === 'active' && !sheet.inside" class="row"><RestButtons :ids="[id]" /></div>
        </section>
        <section class="card" aria-label="Proficiency">
          <h2>Proficiency</h2>
          <p v-if="sheet.pp">
            <NumberWithBreakdown label="pp spent" :value="sheet.pp.spent" /> spent of
            <NumberWithBreakdown label="pp earned" :value="sheet.pp.earned" /> pp
          </p>
          <div v-if="sheet.status === 'active'"><AwardPp :ids="[id]" /></div>
          <p class="small">
            <span class="muted">Can start:</span>
            {{ sheet.unlocks.map((type) => FUSION_NAMES[type]).join(', ') || 'no fusion' }} <RuleLink rule="GEM-3" />
          </p>
          <p v-for="({ field, name }, index) in sheet.certifications" :key="index" class="small">
            <span class="muted">{{ field }} Certification:</span> {{ name }}
          </p>
        </section>
      </div>
    </div>
  </template>
</template>
