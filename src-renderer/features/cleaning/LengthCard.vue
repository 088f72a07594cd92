<script setup lang="ts">
import { computed } from 'vue';
import type { Lengths } from '#main/contract/cleaning';
import { formatCount } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import HistogramBars from './HistogramBars.vue';

const { lengths, size, longest } = defineProps<{
  lengths: Lengths;
  size: number;
  longest: number;
}>();
const perLine = (total: number): string => (total / Math.max(1, size)).toFixed(1);
const counts = computed(() => [
  ...lengths.histogram.slice(0, longest),
  lengths.histogram.slice(longest).reduce((sum, count) => sum + count, 0),
]);
</script>

<template>
  <figure class="card">
    <figcaption class="row">
      <h3>{{ languageName(lengths.language) }}</h3>
      <span class="muted numeric">{{ formatCount(lengths.words) }} words</span>
    </figcaption>
    <p class="numeric">
      {{ perLine(lengths.words) }} words and {{ perLine(lengths.characters) }} characters a line
    </p>
    <div class="plot"><HistogramBars :counts /></div>
    <div class="row caption">
      <span>0 words</span><span>{{ longest }} or more</span>
    </div>
  </figure>
</template>

<style scoped>
.card {
  flex: 1;
  min-width: 0;
  padding-block: 12px 8px;
}

.row {
  justify-content: space-between;
}

.caption {
  font-weight: 400;
}

.plot {
  height: 44px;
  margin-top: 6px;
}
</style>
