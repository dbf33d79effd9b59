<script setup lang="ts">
import { computed } from 'vue'
import type { Aura, Build, Technique } from '@shared/dbu/character'
import type { PowerView } from '@shared/dbu/views'
import { LIMITS } from '@shared/limits'
import CheckField from '@renderer/ui/CheckField.vue'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import EntryPicker from '../../pickers/EntryPicker.vue'
import { formatEntrySubtitle, useLibraryEntries } from '../entries'
import BudgetBadge from './BudgetBadge.vue'
import EntryEffects from './EntryEffects.vue'
import OptionPicks from './OptionPicks.vue'
import PowerCost from './PowerCost.vue'
import type { StepProps } from './step'
import TechniqueForm from './TechniqueForm.vue'

const props = defineProps<StepProps>()
const build = defineModel<Build>({ required: true })
const abilities = useLibraryEntries('ability')
const auraTypes = useLibraryEntries('aura')

const blankTechnique = (): Technique => ({
  id: crypto.randomUUID(),
  name: '',
  ultimate: false,
  foundation: 'physical',
  profile: 'profile:simple',
  parts: [],
  notes: '',
})
const blankAura = (): Aura => ({ id: crypto.randomUUID(), name: '', type: 'aura:sparking', parts: [], notes: '' })
const findPowerView = (id: string): PowerView | undefined =>
  [...props.sheet.techniques, ...props.sheet.abilities, ...props.sheet.auras].find((power) => power.id === id)
const open = computed(() =>
  abilities.selectable.value.filter(({ id }) => !build.value.abilities.some((pick) => pick.id === id)),
)
const listPricedAdvancements = (abilityId: string): { value: string; label: string }[] =>
  (abilities.find(abilityId)?.options ?? []).flatMap((group) =>
    group.choices
      .filter(({ id, tp = 0 }) => tp > 0 && build.value.options[abilityId]?.[group.id]?.includes(id))
      .map(({ id, name }) => ({ value: id, label: `${name} is free` })),
  )
const typesFor = ({ type }: Aura) =>
  [...new Set([...auraTypes.selectable.value, auraTypes.find(type) ?? []].flat())].map(({ id, name }) => ({
    value: id,
    label: name,
  }))
</script>

<template>
  <section class="card">
    <div class="row bottom">
      <h2 class="grow">
        Signature Techniques
        <BudgetBadge :budget="{ spent: sheet.tpSpent.total, allowed: sheet.tpEarned.total }" noun="Technique Points" />
      </h2>
      <NumberField v-model="build.extraTp" label="TP awarded" :min="-LIMITS.number" />
    </div>
    <ListEditor v-slot="{ item }" v-model="build.techniques" noun="technique" :create-item="blankTechnique">
      <TechniqueForm :model-value="item" :build="build" :effects="findPowerView(item.id)?.effects"
        ><PowerCost :power="findPowerView(item.id)" :cap="plan.techniqueCap"
      /></TechniqueForm>
    </ListEditor>
  </section>
  <section class="card">
    <h2>Unique Abilities</h2>
    <ListEditor v-model="build.abilities" noun="ability" :get-name="({ id }) => abilities.find(id)?.name">
      <template #default="{ item }">
        <span class="grow"
          ><b>{{ abilities.find(item.id)?.name }}</b>
          <span class="muted small">{{ findPowerView(item.id)?.summary }}</span></span
        >
        <CheckField v-model="item.free" label="Free" />
        <PowerCost :power="findPowerView(item.id)" />
        <template v-for="entry in [abilities.find(item.id) ?? []].flat()" :key="entry.id">
          <EntryEffects :entry="entry" hides-prerequisites />
          <OptionPicks v-model="build.options" :entry="entry" />
          <CheckGroup
            v-if="listPricedAdvancements(entry.id).length > 0"
            v-model="item.freeAdvancementIds"
            class="whole"
            label="Awarded without cost"
            :options="listPricedAdvancements(entry.id)"
          />
        </template>
      </template>
      <template #add
        ><EntryPicker
          label="Add an ability"
          :entries="open"
          :get-subtitle="formatEntrySubtitle"
          @pick="build.abilities.push({ id: $event.id })"
      /></template>
    </ListEditor>
  </section>
  <section class="card">
    <h2>Auras</h2>
    <ListEditor v-slot="{ item }" v-model="build.auras" noun="Aura" :create-item="blankAura">
      <TextField v-model="item.name" label="Aura’s name" stored />
      <SelectField v-model="item.type" label="Type" :options="typesFor(item)" />
      <PowerCost :power="findPowerView(item.id)" />
      <ListEditor
        v-slot="{ item: part }"
        v-model="item.parts"
        class="whole"
        noun="Advantage or Disadvantage"
        :create-item="() => ({ name: '', tp: 0 })"
      >
        <TextField v-model="part.name" label="Advantage or Disadvantage" stored />
        <NumberField v-model="part.tp" label="TP (+ or −)" :min="-LIMITS.number" />
      </ListEditor>
      <TextField v-model="item.notes" label="Prerequisites and notes" stored />
    </ListEditor>
  </section>
</template>

<style scoped>
.whole {
  flex-basis: 100%;
}
</style>
