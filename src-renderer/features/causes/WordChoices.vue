<script setup lang="ts">
/** A word of a translation and its rivals, each with the probability that the model gave it. */
import { computed } from 'vue';
import type { ExplainedWord } from '#main/contract/causes';
import { formatShare } from '#main/contract/counts';

const { word } = defineProps<{ word: ExplainedWord; lang: string }>();
const choices = computed(() => [word, ...word.alternatives]);
</script>

<template>
  <ul class="word-choices" :aria-label="`Alternatives to ${word.text}`">
    <li v-for="({ text, probability }, index) in choices" :key="index" :class="{ said: !index }">
      <bdi :lang>{{ text }}</bdi>
      <span class="numeric">{{ formatShare(probability, 1) }}</span>
    </li>
  </ul>
</template>

<style scoped>
.word-choices {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  align-items: baseline;
  gap: 6px;
  padding: 2px 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  overflow-wrap: anywhere;
}

.said {
  border-color: transparent;
  background: var(--mark);
}

span {
  font-size: 11px;
  opacity: 0.75;
}
</style>
