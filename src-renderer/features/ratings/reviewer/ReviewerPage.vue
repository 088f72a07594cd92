<script setup lang="ts">
/** Keeps ratings in the browser's own storage, until the reviewer saves them as a file to send. */
import { useEventListener, useLocalStorage } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { Answer, Rating, RatingsFile, Sheet } from '#main/contract/ratings';
import { saveBlob } from '#renderer/components/save-blob.ts';
import BlindFrame from '../form/BlindFrame.vue';
import KeyButton from '../form/KeyButton.vue';
import RatingForm from '../form/RatingForm.vue';

const { sheet } = defineProps<{ sheet: Sheet }>();

const forgetful = ref(false);
const stored = useLocalStorage<{ origin: string; ratings: (Rating & { reviewer: string })[] }>(
  `yanta-review-${sheet.key}`,
  { origin: crypto.getRandomValues(new Uint32Array(2)).join('-'), ratings: [] },
  { shallow: true, flush: 'sync', onError: () => (forgetful.value = true) },
);
const known = computed(() => [...new Set(stored.value.ratings.map((each) => each.reviewer))]);
const reviewer = ref<string>();
const own = computed(() => stored.value.ratings.filter((each) => each.reviewer === reviewer.value));
let unsaved = false;

function keep(item: number, answer: Answer): void {
  const rating = { reviewer: reviewer.value ?? '', item, answer, ratedAt: Date.now() };
  const others = stored.value.ratings.filter(
    (each) => each.item !== item || each.reviewer !== rating.reviewer,
  );
  stored.value = { ...stored.value, ratings: [...others, rating] };
  unsaved = true;
}

function saveFile(): void {
  const file: RatingsFile = {
    format: 'yanta-ratings',
    version: 1,
    review: sheet.key,
    reviewer: reviewer.value ?? '',
    origin: stored.value.origin,
    ratings: own.value.map(({ item, answer, ratedAt }) => ({ item, answer, ratedAt })),
  };
  saveBlob(
    new Blob([JSON.stringify(file)], { type: 'application/json' }),
    `ratings-${file.reviewer}.json`,
  );
  unsaved = false;
}

// A private window forgets its storage without saying so.
useEventListener('beforeunload', (event) => unsaved && event.preventDefault());
</script>

<template>
  <BlindFrame v-model:reviewer="reviewer" :sheet :known>
    <template #actions>
      <KeyButton v-if="reviewer" :disabled="own.length === 0" @click="saveFile">
        Save my ratings
      </KeyButton>
    </template>
    <p v-if="forgetful" role="alert">
      This browser will not remember your ratings. Save them before you close the page.
    </p>
    <RatingForm v-if="reviewer" :sheet :reviewer :ratings="own" :save="keep">
      <template #done>
        <p class="muted">Save your ratings, and send that file to whoever gave you this page.</p>
        <KeyButton primary @click="saveFile">Save the file to send</KeyButton>
      </template>
    </RatingForm>
  </BlindFrame>
</template>
