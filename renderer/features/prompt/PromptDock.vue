<script setup lang="ts">
import { Dices, FastForward, SlidersHorizontal } from '@lucide/vue'
import { isEqual } from 'es-toolkit'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { Answer, RollEntry } from '@shared/rolls'
import type { PromptView } from '@shared/views'
import { formatCount, formatPercent } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { getCurrentGame } from '@renderer/app/games'
import NumberField from '@renderer/ui/NumberField.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import { isTyping, useLetterShortcut } from '@renderer/ui/pending-input'
import { usePromptAnswer } from './answer'
import BeamStruggle from './BeamStruggle.vue'
import { getRolls } from './entries'
import PromptFields from './PromptFields.vue'
import PromptNumbers from './PromptNumbers.vue'
import PromptSteps from './PromptSteps.vue'
import { selectedSquare } from './selected-square'
import RollRow from './RollRow.vue'
import SquareField from './SquareField.vue'

const props = defineProps<{ pending: PromptView }>()
const campaign = useCampaign()
const { id } = props.pending
const { answer, question, errorMessage, updateAnswer, chooseOption, runWithAnswerKept, saveAnswer, submitAnswer } =
  usePromptAnswer(() => props.pending)
const showsOptions = ref(answer.value.rolls?.some(({ bonus, thrown, trump }) => bonus || thrown || trump) ?? false)
const form = useTemplateRef('form')
const mainButton = useTemplateRef('mainButton')

const rolls = computed(() => getRolls(question.value))
const isTyped = computed(() => answer.value.rolls?.some((entry) => entry.faces || entry.total !== undefined))
const actorCount = computed(() => question.value.contest?.actors.length ?? 0)
const canRollAll = computed(() => question.value.canRollAll || (rolls.value.length > 0 && question.value.waiting > 0))
const isRollAllPrimary = computed(() => question.value.canRollAll && !isTyped.value)
const answeredSquare = computed(() => {
  const squares = question.value.place?.options
  return squares?.find((square) => isEqual(square, answer.value.square)) ?? squares?.[0]
})
watch(answeredSquare, (square) => (selectedSquare.value = square), { immediate: true })
watch(selectedSquare, (square) => isEqual(square, answeredSquare.value) || updateAnswer({ square }))

function setRollEntry(index: number, entry: RollEntry): void {
  updateAnswer({ rolls: rolls.value.map((_, each) => (each === index ? entry : (answer.value.rolls?.[each] ?? {}))) })
}

function completeAnswer(entered: Answer): Answer {
  // A stored choice may have stopped being an option, after an edit of a sheet.
  const isOffered = ([key, value]: [string, string]): unknown =>
    question.value.fields?.some((field) => field.key === key && field.options.some((option) => option.value === value))
  const choices = Object.fromEntries(Object.entries(entered.choices ?? {}).filter(isOffered))
  return { ...entered, choices, square: answeredSquare.value }
}

const sendAnswer = (overrides: Answer = {}): Promise<void> =>
  submitAnswer((entered) => campaign.run('prompt.answer', { id, answer: { ...completeAnswer(entered), ...overrides } }))

/** What has been entered for this prompt is used, and every later prompt of the sequence takes its defaults. */
function rollAll(): void {
  if (!canRollAll.value || !form.value?.reportValidity()) return
  void submitAnswer((entered) => campaign.run('prompt.rollAll', { id, answer: completeAnswer(entered) }))
}

function formatChanceAgainst(rollIndex: number): string | undefined {
  const { chances = [], contest } = question.value
  const chance = chances.length > 1 && !errorMessage.value ? chances[rollIndex - actorCount.value] : null
  return typeof chance === 'number' ? `${formatPercent(chance)} ${contest?.outcomes?.won}` : undefined
}

function rollOneSide(index: number): void {
  if (form.value?.reportValidity())
    void submitAnswer((entered) => campaign.run('prompt.roll', { id, answer: entered, index }))
}

// Saves on blur, because another command can replace the prompt.
function handleFocusOut({ relatedTarget }: FocusEvent): void {
  if (!form.value?.contains(relatedTarget as Node | null)) void saveAnswer()
}

useLetterShortcut('R', () => form.value?.requestSubmit())
useLetterShortcut('A', rollAll)
// A secret number is the whole purpose of its prompt, so it takes the focus.
onMounted(() => isTyping() || (form.value?.querySelector<HTMLElement>('[type=password]') ?? mainButton.value)?.focus())
</script>

<template>
  <section class="dock" aria-label="Prompt">
    <form ref="form" @submit.prevent="sendAnswer()" @focusout="handleFocusOut">
      <div class="stack tight scroll question">
        <div class="row title">
          <h2>{{ question.title }} <RuleLink :rule="question.rule" /></h2>
          <PromptSteps v-if="question.steps" v-bind="question.steps" />
          <p v-if="question.detail" class="muted small">{{ question.detail }}</p>
        </div>
        <BeamStruggle v-if="question.struggle" :score="question.struggle" />
        <PromptFields v-if="question.fields" :fields="question.fields" @choose="chooseOption" />
        <PromptNumbers
          v-if="question.numbers?.length"
          :fields="question.numbers"
          :values="answer.numbers ?? {}"
          @change="updateAnswer({ numbers: $event })"
        />
        <div v-if="question.place || question.amount" class="row">
          <SquareField v-if="question.place" v-model="selectedSquare" :squares="question.place.options" />
          <NumberField
            v-if="question.amount"
            :model-value="answer.amount"
            :label="question.amount"
            optional
            placeholder="None"
            @update:model-value="updateAnswer({ amount: $event })"
          />
        </div>
        <RollRow
          v-for="(roll, index) in rolls"
          :key="`${index} ${roll.who.id}`"
          :roll="roll"
          :entry="answer.rolls?.[index] ?? {}"
          :shows-options="showsOptions"
          :is-first-opponent="index === actorCount"
          :chance="formatChanceAgainst(index)"
          :actor-terms="question.contest?.actorTerms?.[index - actorCount]"
          :has-outcomes="Boolean(question.contest?.outcomes)"
          @change="setRollEntry(index, $event)"
          @roll="rollOneSide(index)"
        />
        <p v-if="question.contest?.target" class="muted small">
          {{ rolls.length > 1 ? 'The sum needs' : 'Needs' }}
          {{ question.contest.actorsWinTies ? 'at least' : 'more than' }} {{ question.contest.target }}.
        </p>
        <div v-if="showsOptions && question.contest?.outcomes" class="row small">
          <span class="muted">Or declare the result:</span>
          <button
            v-for="(label, declared) in question.contest.outcomes"
            :key="declared"
            type="button"
            class="btn compact"
            @click="sendAnswer({ declared })"
          >
            {{ label }}
          </button>
        </div>
        <component
          :is="getCurrentGame().Offers"
          v-if="question.offers.length > 0"
          :offers="question.offers"
          shows-owner
          :wrap-command="runWithAnswerKept"
        />
        <p v-if="errorMessage" class="bad small" role="alert">{{ errorMessage }}</p>
      </div>
      <div class="stack tight actions">
        <p v-if="question.chance !== null && !errorMessage" class="odds">
          <span class="figure">{{ formatPercent(question.chance) }}</span>
          <span class="muted small"
            >{{ question.contest?.outcomes?.won
            }}{{ (question.chances?.length ?? 0) > 1 ? ', at least one' : '' }}</span
          >
        </p>
        <p v-if="question.offers.length > 0" class="muted small offer-count">
          {{ formatCount(question.offers.length, 'offer') }} open
        </p>
        <button ref="mainButton" class="btn" :class="{ primary: !isRollAllPrimary }">
          <Dices v-if="rolls.length > 0 && !isTyped" aria-hidden="true" />{{
            rolls.length > 0 && !isTyped ? 'Roll' : 'Confirm'
          }}
          <kbd aria-hidden="true">R</kbd>
        </button>
        <button v-if="question.decline" type="button" class="btn" @click="sendAnswer({ declined: true })">
          {{ question.decline }}
        </button>
        <button v-if="canRollAll" type="button" class="btn" :class="{ primary: isRollAllPrimary }" @click="rollAll">
          <FastForward aria-hidden="true" />Roll all <kbd aria-hidden="true">A</kbd>
        </button>
        <div class="row nowrap">
          <button
            v-if="rolls.length > 0"
            type="button"
            class="btn subtle compact"
            :aria-pressed="showsOptions"
            @click="showsOptions = !showsOptions"
          >
            <SlidersHorizontal aria-hidden="true" />Options
          </button>
          <button type="button" class="btn subtle compact align-end" @click="campaign.run('prompt.dismiss', { id })">
            Dismiss
          </button>
        </div>
      </div>
    </form>
  </section>
</template>

<style scoped>
.dock {
  anchor-name: --prompt;
  border-top: 2px solid var(--accent);
  background: linear-gradient(var(--accent-soft), var(--card));
}
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 168px;
  gap: 14px;
  max-width: 1100px;
  margin: 0 auto;
  padding: 12px 24px;
}
.question {
  max-height: 40vh;
  padding: 2px;
}
.title {
  justify-content: space-between;
  gap: 2px 12px;
}
.title p {
  flex-basis: 100%;
}
.actions {
  justify-content: end;
}
.offer-count {
  text-align: center;
}
.odds {
  color: var(--accent);
  text-align: center;
}
@media (height < 480px) {
  form {
    grid-template-columns: minmax(0, 1fr) 150px;
    align-items: start;
    gap: 10px;
    padding: 6px 12px;
  }
  .question {
    max-height: none;
  }
  .odds .figure {
    font-size: 16px;
  }
}
</style>
