<script setup lang="ts">
import { X } from '@lucide/vue'
import type { TriggerMode } from '@shared/dbu/effects/constants'
import type { OfferView } from '@shared/dbu/effects/views'
import { useCampaign } from '@renderer/app/campaign'
import IconButton from '@renderer/ui/IconButton.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import ActivationButtons from './ActivationButtons.vue'
import AutomationBadge from './AutomationBadge.vue'
import TriggerModeSelect from './TriggerModeSelect.vue'

/** `wrapCommand` lets an open prompt store its partial answer before each command, and update it afterwards. */
const { wrapCommand = (runCommand: () => Promise<unknown>) => runCommand() } = defineProps<{
  offers: OfferView[]
  showsOwner?: boolean
  wrapCommand?: (runCommand: () => Promise<unknown>) => Promise<unknown>
}>()
const { run } = useCampaign()

const takeOffer = ({ owner, id, offerId }: OfferView, parameters: object): unknown =>
  wrapCommand(() => run('dbu.useEffect', { id: owner.id, effectId: id, offerId, ...parameters }))
const dismissOffer = ({ owner, offerId }: OfferView): unknown =>
  wrapCommand(() => run('dbu.dismissOffer', { id: owner.id, offerId }))
const setTriggerMode = ({ owner, id }: OfferView, mode: TriggerMode): unknown =>
  wrapCommand(() => run('dbu.setTriggerMode', { id: owner.id, effectId: id, mode }))
</script>

<template>
  <ul v-if="offers.length > 0" class="offers" aria-label="Offers">
    <li v-for="offer in offers" :key="offer.offerId" class="offer small">
      <p class="description">
        <span v-if="showsOwner">{{ offer.owner.name }} · </span>
        <b>{{ offer.label }}</b> <OwnerChip :who="offer.from" /> <span class="muted">· {{ offer.text }}</span
        >{{ ' ' }}
        <AutomationBadge v-if="offer.automation !== 'automated'" :automation="offer.automation" />
        <i v-if="offer.blockedReason" class="bad"> · {{ offer.blockedReason }}</i>
      </p>
      <div class="row controls">
        <ActivationButtons
          verb="Take"
          :owner-id="offer.owner.id"
          :source-name="offer.label"
          :activation="offer"
          @use="takeOffer(offer, $event)"
        />
        <span class="row nowrap controls">
          <TriggerModeSelect
            :source-name="offer.label"
            :model-value="offer.mode"
            @update:model-value="setTriggerMode(offer, $event)"
          />
          <IconButton :label="`Dismiss ${offer.label}`" :icon="X" @click="dismissOffer(offer)" />
        </span>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.offers {
  display: grid;
  gap: 4px;
}
.offer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 8px;
  padding: 3px 3px 3px 8px;
  border: 1px solid color-mix(in oklab, var(--accent) 45%, var(--card));
  border-radius: var(--radius-small);
  background: var(--card);
}
.description {
  flex: 1 1 220px;
}
.controls {
  gap: 4px;
}
.controls:has(.parameters) {
  flex-basis: 100%;
}
.controls > .icon {
  width: 24px;
  min-height: 24px;
}
</style>
