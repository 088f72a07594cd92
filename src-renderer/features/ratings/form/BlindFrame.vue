<script setup lang="ts">
/** The page around the form. It first asks who is rating. */
import { onMounted, ref, useTemplateRef } from 'vue';
import { countOf } from '#main/contract/counts';
import { REVIEW_KINDS, reviewerName, type Sheet } from '#main/contract/ratings';
import KeyButton from './KeyButton.vue';

const { known } = defineProps<{
  sheet: Sheet;
  /** Reviewers who have begun, and may want to go on. */
  known: string[];
}>();
const reviewer = defineModel<string>('reviewer');

const typed = ref('');
const input = useTemplateRef('input');
onMounted(() => input.value?.focus());

function begin(): void {
  const name = reviewerName.safeParse(typed.value).data;
  reviewer.value = known.find((each) => each.toLowerCase() === name?.toLowerCase()) ?? name;
}
</script>

<template>
  <div class="blind-frame">
    <header class="row">
      <strong>Blind review</strong>
      <span class="muted truncate">
        {{ REVIEW_KINDS[sheet.kind].label }}<template v-if="reviewer">, by {{ reviewer }}</template>
      </span>
      <slot name="actions" />
    </header>
    <main class="stack">
      <slot v-if="reviewer" />
      <form v-else class="stack" @submit.prevent="begin">
        <h1>Who is rating?</h1>
        <p class="muted">
          There {{ sheet.items.length === 1 ? 'is' : 'are' }}
          {{ countOf(sheet.items.length, 'item') }}, in a random order, and you are not told where a
          translation came from. Stop when you like: the same name takes you back to your place.
        </p>
        <div class="row">
          <input
            ref="input"
            v-model="typed"
            aria-label="Your name"
            placeholder="Your name"
            maxlength="80"
            dir="auto"
          />
          <KeyButton primary :disabled="!typed.trim()">Start</KeyButton>
        </div>
        <div v-if="known.length" class="row known">
          <KeyButton v-for="name in known" :key="name" type="button" @click="reviewer = name">
            Go on as {{ name }}
          </KeyButton>
        </div>
      </form>
    </main>
  </div>
</template>

<style scoped>
header {
  height: 56px;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--border);
}

strong,
h1 {
  font-size: 17px;
  font-weight: 600;
}

header span {
  flex: 1;
  padding: 3px 0 0 6px;
}

main {
  gap: 12px;
  max-width: 860px;
  margin: 0 auto;
  padding: 24px var(--gutter);
}

form {
  gap: 12px;
  max-width: 420px;
  margin: 12vh auto 0;
}

input {
  flex: 1;
  height: 32px;
  padding: 0 12px;
  border: 1px solid var(--border-strong);
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
}

.known {
  flex-wrap: wrap;
}
</style>
