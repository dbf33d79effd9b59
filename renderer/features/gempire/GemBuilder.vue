<script setup lang="ts">
import type { Gempire } from '@shared/gempire/character'
import { CERTIFICATION_FIELDS, FUSION_NAMES, RANK_NAMES } from '@shared/gempire/constants'
import { LIMITS } from '@shared/limits'
import { useCharacter } from '@renderer/app/editable'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import CountStepper from '@renderer/ui/CountStepper.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import CharacterDetails from '../character/CharacterDetails.vue'
import EntryPicker from '../pickers/EntryPicker.vue'
import AbilityPicks from './AbilityPicks.vue'
import { ERAS, formatEntrySubtitle, useLibraryEntries } from './entries'
import GemstoneField from './GemstoneField.vue'
import PpBudget from './PpBudget.vue'

const { id } = defineProps<{ id: string }>()
const gem = useCharacter<Gempire>(id)
const sheet = useQuery('gem.sheet', () => ({ id }))
const [gemstones, weapons, enhancers] = [
  useLibraryEntries('gemstone'),
  useLibraryEntries('weapon'),
  useLibraryEntries('enhancer'),
]
const FIELDS = CERTIFICATION_FIELDS.map((value) => ({ value, label: value }))
const listAvailableAbilities = (gear: { abilities: string[] } | undefined): { id: string }[] =>
  gear?.abilities.map((each) => ({ id: each })) ?? []
</script>

<template>
  <div v-if="gem && sheet" class="with-aside">
    <div class="stack">
      <CharacterDetails v-model="gem" />
      <p v-if="!sheet.pp" class="callout">
        A fusion has no pp of her own: all else about her comes from her components. She keeps this name and portrait
        whenever the same gems fuse.
      </p>
      <template v-else>
        <section class="card">
          <h2>Gemstone</h2>
          <div class="fields">
            <GemstoneField v-model="gem.build.gemstone" />
            <SelectField v-model="gem.build.era" label="Made in" :options="ERAS" />
            <NumberField
              label="Caste-Position"
              optional
              :min="-LIMITS.number"
              :placeholder="sheet.caste.total"
              :model-value="gem.build.caste ?? undefined"
              @update:model-value="gem.build.caste = $event ?? null"
            />
          </div>
          <div class="row">
            <CheckField
              v-for="(name, type) in FUSION_NAMES"
              :key="type"
              v-model="gem.build.unlocks[type]"
              :label="`${name} unlocked`"
            />
          </div>
          <h3>Gemstone Abilities</h3>
          <AbilityPicks
            v-model="gem.build.abilities"
            kind="ability"
            :offered="gemstones.find(gem.build.gemstone)?.abilities ?? []"
          />
        </section>
        <section class="card">
          <h2>Ranks</h2>
          <div class="ranks">
            <div v-for="(name, rank) in RANK_NAMES" :key="rank" class="row nowrap">
              <CountStepper v-model="gem.build.ranks[rank]" :label="rank" />{{ name }}
              <span class="muted small">{{ rank }}</span>
            </div>
          </div>
          <CheckField v-model="gem.build.advanced" label="The game master allows Advanced Technology" />
        </section>
        <section class="card">
          <h2>Hardlight Weapons</h2>
          <ListEditor v-model="gem.build.weapons" noun="weapon" :get-name="(pick) => weapons.find(pick.id)?.name">
            <template #default="{ item }">
              <div class="grow">
                <h3>{{ weapons.find(item.id)?.name }}</h3>
                <AbilityPicks
                  v-model="item.abilities"
                  kind="weapon-ability"
                  :offered="listAvailableAbilities(weapons.find(item.id))"
                />
              </div>
            </template>
            <template #add>
              <EntryPicker
                label="Add a weapon"
                :entries="
                  weapons.selectable.value.filter((each) => !gem?.build.weapons.some((pick) => pick.id === each.id))
                "
                :get-subtitle="formatEntrySubtitle"
                @pick="gem.build.weapons.push({ id: $event.id, abilities: [] })"
              />
            </template>
          </ListEditor>
          <h2>Limb Enhancers</h2>
          <ListEditor v-model="gem.build.enhancers" noun="enhancer" :get-name="(pick) => enhancers.find(pick.id)?.name">
            <template #default="{ item }">
              <div class="grow">
                <h3>{{ enhancers.find(item.id)?.name }}</h3>
                <AbilityPicks
                  v-model="item.abilities"
                  kind="weapon-ability"
                  :offered="listAvailableAbilities(enhancers.find(item.id))"
                />
              </div>
              <CheckField v-model="item.attached" label="Attached" />
            </template>
            <template #add
              ><EntryPicker
                label="Add an enhancer"
                :entries="enhancers.selectable.value"
                :get-subtitle="formatEntrySubtitle"
                @pick="gem.build.enhancers.push({ id: $event.id, attached: false, abilities: [] })"
            /></template>
          </ListEditor>
        </section>
        <section class="card">
          <h2>Certifications and awards</h2>
          <ListEditor
            v-slot="{ item }"
            v-model="gem.build.certifications"
            noun="Certification"
            :create-item="() => ({ field: 'Engineering' as const, name: '' })"
          >
            <SelectField v-model="item.field" label="Field" :options="FIELDS" />
            <TextField v-model="item.name" label="Certified for" stored />
          </ListEditor>
          <ListEditor
            v-slot="{ item }"
            v-model="gem.build.awards"
            noun="award"
            :create-item="() => ({ label: '', pp: 1 })"
          >
            <NumberField v-model="item.pp" label="pp" :min="-LIMITS.number" />
            <TextField v-model="item.label" label="Awarded for" stored />
          </ListEditor>
        </section>
      </template>
    </div>
    <PpBudget v-if="sheet.pp" :pp="sheet.pp" :warnings="sheet.warnings" />
  </div>
</template>

<style scoped>
.ranks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
  gap: 4px;
}
</style>
