<script setup lang="ts">
/** Takes one reviewer through a sheet, in an order of their own, from the first item left. */
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { formatCount } from '#main/contract/counts';
import type { Answer, Rating, Sheet } from '#main/contract/ratings';
import { orderFor } from '#main/language/ratings/order';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import KeyButton from './KeyButton.vue';
import { onKey } from './keys.ts';
import RatingItem from './RatingItem.vue';

const { sheet, reviewer, ratings, save } = defineProps<{
  sheet: Sheet;
  reviewer: string;
  /** Those made before the form opened. */
  ratings: Rating[];
  save: (item: number, answer: Answer) => unknown;
}>();
defineSlots<{ done(): unknown }>();

const turns = orderFor(sheet, reviewer);
const drafts = shallowReactive(
  new Map<number, Answer | undefined>(ratings.map(({ item, answer }) => [item, answer])),
);
const rated = shallowReactive(new Set(drafts.keys()));
const error = shallowRef<Error>();

/** The next unrated item from `start` on, going round; past the end if there is none. */
function nextUnrated(start: number): number {
  const left = [...turns.keys()].filter((at) => !rated.has(turns[at].id));
  return left.find((at) => at >= start) ?? left.at(0) ?? turns.length;
}

const place = ref(nextUnrated(0));
const turn = computed(() => turns.at(place.value));
const last = computed(() => (rated.size < turns.length ? turns.length - 1 : turns.length));
let saved: Promise<unknown> = Promise.resolve();

/** Moves on at once, so that no key is lost, and comes back if saving fails. */
function answer(value: Answer): void {
  const at = place.value;
  const { id } = turns[at];
  drafts.set(id, value);
  rated.add(id);
  [place.value, error.value] = [nextUnrated(at), undefined];
  saved = saved
    .then(() => save(id, value))
    .catch((failure: Error) => {
      rated.delete(id);
      [place.value, error.value] = [at, failure];
    });
}

function step(by: number): void {
  place.value = Math.max(0, Math.min(last.value, place.value + by));
}

onKey((key) => {
  const by = { KeyP: -1, KeyN: 1 }[key];
  if (by) step(by);
  return by !== undefined;
});
</script>

<template>
  <div class="row progress">
    <progress :value="rated.size" :max="turns.length" aria-label="Progress" />
    <span class="muted numeric" role="status">
      {{ formatCount(rated.size) }} of {{ formatCount(turns.length) }} rated
    </span>
    <KeyButton keys="P" :disabled="place === 0" @click="step(-1)">Previous</KeyButton>
    <KeyButton keys="N" :disabled="place === last" @click="step(1)">Next</KeyButton>
  </div>
  <ErrorNotice :error />
  <RatingItem
    v-if="turn"
    :key="turn.id"
    :model-value="drafts.get(turn.id)"
    :sheet
    :turn
    @update:model-value="drafts.set(turn.id, $event)"
    @answer="answer"
  />
  <div v-else class="card stack done">
    <h2>You have rated everything</h2>
    <slot name="done" />
  </div>
</template>

<style scoped>
.progress {
  margin-bottom: 8px;
}

progress {
  flex: 1;
  height: 4px;
  border: 0;
  border-radius: 2px;
  background: var(--border);
  overflow: hidden;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: none;
}

progress::-webkit-progress-value {
  background: var(--accent);
}

progress::-moz-progress-bar {
  background: var(--accent);
}

span {
  margin-inline: 4px 8px;
}

.done {
  align-items: center;
  gap: 12px;
  padding: 48px 24px;
  text-align: center;
}

h2 {
  font-size: 16px;
}
</style>
