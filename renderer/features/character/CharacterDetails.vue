<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { ref, useTemplateRef } from 'vue'
import type { Character } from '@shared/records'
import { toTagKey } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import RemovableChip from '@renderer/ui/RemovableChip.vue'
import TextField from '@renderer/ui/TextField.vue'
import { resizePortrait } from './portrait'

const character = defineModel<Character>({ required: true })
const fileInput = useTemplateRef('fileInput')
const tag = ref('')

function addTag(): void {
  if (tag.value.trim()) character.value.tags = uniqBy([...character.value.tags, tag.value.trim()], toTagKey)
  tag.value = ''
}

async function choosePortrait(): Promise<void> {
  const file = fileInput.value?.files?.[0]
  if (!file || !fileInput.value) return
  fileInput.value.value = ''
  const hash = await useNotifications().runAndReportError(async () =>
    invokeChannel('portrait.store', { campaign: useCampaign().id ?? '', bytes: await resizePortrait(file) }),
  )
  if (hash) character.value.portrait = hash
}
</script>

<template>
  <section class="card">
    <h2>Who they are</h2>
    <div class="row bottom">
      <CharacterPortrait :who="character" :size="52" />
      <TextField v-model="character.name" class="grow" label="Name" stored required />
      <TextField v-model="character.player" class="grow" label="Player" stored />
    </div>
    <div class="row">
      <button class="btn" @click="fileInput?.click()">Choose a portrait</button>
      <button v-if="character.portrait" class="btn subtle" @click="character.portrait = null">
        Remove the portrait
      </button>
      <input
        ref="fileInput"
        type="file"
        accept="image/png, image/jpeg, image/webp, image/gif, image/avif"
        hidden
        @change="choosePortrait"
      />
      <CheckField
        v-model="character.secret"
        class="align-end"
        label="Secret: leave out of all that is made for players"
      />
    </div>
    <form class="row" @submit.prevent="addTag">
      <RemovableChip
        v-for="each in character.tags"
        :key="each"
        :label="each"
        @remove="character.tags = toggleItem(character.tags, each)"
      />
      <TextField v-model="tag" label="New tag" draft hide-label placeholder="Tag, such as Party" />
      <button class="btn">Add tag</button>
    </form>
  </section>
</template>
