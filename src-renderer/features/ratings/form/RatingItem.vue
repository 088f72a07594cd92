<script setup lang="ts">
/** One item: its texts, the question, and the control that answers it. */
import { computed } from 'vue';
import type { Answer, ErrorSpan, Sheet } from '#main/contract/ratings';
import type { Turn } from '#main/language/ratings/order';
import ChoiceInput from './ChoiceInput.vue';
import KeyButton from './KeyButton.vue';
import { onKey } from './keys.ts';
import ScoreInput from './ScoreInput.vue';
import SpanInput from './SpanInput.vue';
import TextBlock from './TextBlock.vue';

const { sheet, turn } = defineProps<{ sheet: Sheet; turn: Turn }>();
const draft = defineModel<Answer>();
const emit = defineEmits<{ answer: [answer: Answer] }>();

const { kind } = sheet;
const source = { label: 'Source', text: turn.source ?? '', lang: sheet.from };
const reference = { label: 'Reference', text: turn.reference ?? '', lang: sheet.to };
const given = turn.source === undefined ? reference : source;
const showsBoth = turn.source !== undefined && turn.reference !== undefined;
const outputs = (turn.flipped ? turn.outputs.toReversed() : turn.outputs).map((text, index) => ({
  label: kind === 'pairwise' ? `Translation ${'AB'[index]}` : 'Translation',
  text,
  lang: sheet.to,
}));

const original = given.label.toLowerCase();
const QUESTIONS = {
  direct: `How well does the translation express the meaning of the ${original}?`,
  adequacy: `How much of the meaning of the ${original} is in the translation?`,
  pairwise: 'Which translation is better?',
  spans: `Mark each error in the translation. Mark what it leaves out in the ${original}.`,
};
const choices =
  kind === 'pairwise'
    ? [
        { value: Number(!turn.flipped), label: 'A is better' },
        { value: Number(turn.flipped), label: 'B is better' },
        { value: 0.5, label: 'They are equally good' },
      ]
    : ['None', 'Little', 'Much', 'Most', 'All'].map((label, at) => ({ value: at + 1, label }));

const score = computed(() => (typeof draft.value === 'number' ? draft.value : undefined));
const errors = computed((): ErrorSpan[] => (Array.isArray(draft.value) ? draft.value : []));
const ready = computed(() => (kind === 'spans' ? errors.value : score.value));

function submit(): void {
  if (ready.value !== undefined) emit('answer', ready.value);
}

onKey((key) => {
  if (key === 'Enter') submit();
  return key === 'Enter';
});
</script>

<template>
  <h1>{{ QUESTIONS[kind] }}</h1>
  <SpanInput
    v-if="kind === 'spans'"
    :model-value="errors"
    :texts="{ given, output: outputs[0] }"
    @update:model-value="draft = $event"
  >
    <TextBlock v-if="showsBoth" v-bind="reference" />
  </SpanInput>
  <template v-else>
    <TextBlock v-bind="given" />
    <TextBlock v-if="showsBoth" v-bind="reference" />
    <TextBlock v-for="output in outputs" :key="output.label" v-bind="output" judged />
    <ScoreInput
      v-if="kind === 'direct'"
      :model-value="score"
      @update:model-value="draft = $event"
    />
    <ChoiceInput v-else :choices :chosen="score" @choose="emit('answer', $event)" />
  </template>
  <div v-if="kind === 'direct' || kind === 'spans'" class="row submit">
    <p v-if="kind === 'direct'" class="muted">Type a number, or use <kbd>←</kbd> <kbd>→</kbd>.</p>
    <p v-else class="muted">
      <kbd>←</kbd> <kbd>→</kbd> move, <kbd>Shift</kbd> takes in more words, and <kbd>↑</kbd>
      <kbd>↓</kbd> change the text. Or drag over the words.
    </p>
    <KeyButton keys="Enter" primary :disabled="ready === undefined" @click="submit">
      {{ kind === 'spans' && errors.length === 0 ? 'No errors' : 'Save' }}
    </KeyButton>
  </div>
</template>

<style scoped>
h1 {
  font-size: 16px;
  font-weight: 600;
}

.submit {
  justify-content: space-between;
}

.submit button {
  flex: none;
}
</style>
