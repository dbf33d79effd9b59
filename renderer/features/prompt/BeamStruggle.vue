<script setup lang="ts">
import { computed } from 'vue'
import type { Question } from '@shared/rolls'

/** Two beams, whose meeting point moves towards the side that is losing. */
const props = defineProps<{ score: NonNullable<Question['struggle']> }>()
const actorShare = computed(() => {
  const { actorWins, opponentWins, clashCount } = props.score
  return 0.5 + (actorWins - opponentWins) / (2 * (clashCount + 1))
})
</script>

<template>
  <div
    class="struggle"
    role="img"
    :aria-label="`Clashes won: ${score.actorName} ${score.actorWins}, ${score.opponentName} ${score.opponentWins}`"
  >
    <b class="truncate">{{ score.actorName }}</b>
    <span class="figure actor">{{ score.actorWins }}</span>
    <span class="beams" :style="{ '--share': `${100 * actorShare}%` }"><i /></span>
    <span class="figure opponent">{{ score.opponentWins }}</span>
    <b class="truncate">{{ score.opponentName }}</b>
  </div>
</template>

<style scoped>
.struggle {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
}
b {
  max-width: 20%;
}
.actor {
  color: var(--accent);
}
.opponent {
  color: var(--ki);
}
.beams {
  position: relative;
  flex: 1;
  height: 14px;
  border-radius: 7px;
  background:
    linear-gradient(transparent 25%, #ffffffb0 50%, transparent 75%),
    linear-gradient(90deg, #ff8a2a var(--share), #3d8bff var(--share));
}
i {
  position: absolute;
  top: -7px;
  left: calc(var(--share) - 14px);
  width: 28px;
  height: 28px;
  border-radius: 50%;
  background: radial-gradient(#fff 35%, #ffd76a 55%, transparent 72%);
  box-shadow:
    -5px 0 8px #ff8a2a,
    5px 0 8px #3d8bff;
}
</style>
