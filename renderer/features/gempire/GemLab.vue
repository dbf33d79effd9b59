<script setup lang="ts">
import { Blend } from '@lucide/vue'
import { computed, ref } from 'vue'
import { PARTNERS_BY } from '@shared/gempire/constants'
import type { Ranking } from '@shared/views'
import { createOptions, formatPercent } from '@shared/text'
import { invokeChannel } from '@renderer/app/ipc'
import { usePrintable } from '@renderer/app/overlays'
import { useQuery } from '@renderer/app/query'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import RankingTable from '../lab/RankingTable.vue'
import CharacterList from '../pickers/CharacterList.vue'
import AbilityList from './AbilityList.vue'
import FusionAttempt from './FusionAttempt.vue'
import GemNumbers from './GemNumbers.vue'
import { useGemLab } from './lab'
import WeaponRow from './WeaponRow.vue'

const lab = useGemLab()
const request = computed(() =>
  lab.parts.length > 1 ? { parts: lab.parts, unwilling: lab.unwilling, weapons: lab.weapons } : null,
)
const preview = useQuery('gem.preview', () => request.value)
const { errorMessage } = preview
const rankBy = ref<keyof typeof PARTNERS_BY>('chance')
const isRankingOpen = ref(false)
const weaponOptions = computed(
  () =>
    preview.value?.sheet?.weapons.map(({ keys, name, from }) => ({
      value: keys.join(),
      label: `${from?.name}’s ${name}`,
    })) ?? [],
)
const fetchPage = (campaign: string, offset: number): Promise<Ranking> =>
  invokeChannel('gem.rank', { campaign, parts: lab.parts, by: rankBy.value, offset })
usePrintable(() => request.value && { kind: 'gemLab', ...request.value })
</script>

<template>
  <section class="card" aria-label="Who"><CharacterList v-model="lab.parts" label="Add a gem or a fusion" /></section>
  <p v-if="errorMessage" class="callout error">{{ errorMessage }}</p>
  <div v-if="preview" class="columns">
    <FusionAttempt :preview="preview" />
    <section v-if="preview.sheet" class="card" aria-label="The fusion">
      <h2>
        {{ preview.returning ? preview.sheet.name : 'The fusion' }}
        <span class="muted small">{{ preview.sheet.hp }} hp</span> <RuleLink rule="GEM-6" />
      </h2>
      <GemNumbers :sheet="preview.sheet" />
      <AbilityList :abilities="preview.sheet.abilities" />
      <CheckGroup
        v-if="weaponOptions.length > 0"
        v-model="lab.weapons"
        label="Weapons to fuse"
        :options="weaponOptions"
      />
      <div v-if="preview.weapon" class="callout" role="group" aria-label="Fused weapon">
        <WeaponRow :weapon="preview.weapon" /><RuleLink rule="GEM-10" />
      </div>
    </section>
  </div>
  <EmptyState
    v-if="lab.parts.length === 0"
    :icon="Blend"
    title="What if?"
    text="Add two or more gems to see who they would become, and their exact chance. Add a fusion to see a gem join her."
  />
  <section v-else class="card" aria-label="Rank the roster">
    <div class="row">
      <h2 class="grow">Who should join?</h2>
      <SelectField
        v-if="isRankingOpen || !request"
        v-model="rankBy"
        label="Rank by"
        hide-label
        :options="createOptions(PARTNERS_BY)"
      />
      <button v-else class="btn" @click="isRankingOpen = true">Rank the roster</button>
    </div>
    <RankingTable
      v-if="isRankingOpen || !request"
      :fetch-page="fetchPage"
      :format-value="rankBy === 'chance' ? formatPercent : String"
      :value-label="PARTNERS_BY[rankBy]"
      @pick="lab.parts = [...lab.parts, $event]"
    />
  </section>
</template>
