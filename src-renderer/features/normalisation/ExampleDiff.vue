<script setup lang="ts">
import { computed } from 'vue';
import type { Example } from '#main/contract/normalisation';
import { findDifference } from '#main/language/normalise/difference';
import { formatCount } from '#renderer/components/format.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import SwapChip from './SwapChip.vue';

const SHOWN_SWAPS = 6;

const { example } = defineProps<{ example: Example; lang: string }>();
const difference = computed(() => findDifference(example.before, example.after));
</script>

<template>
  <li class="example">
    <span class="number caption numeric">{{ formatCount(example.number) }}</span>
    <span class="sign muted" role="img" aria-label="Before">−</span>
    <SegmentText
      :text="example.before"
      :lang="lang"
      :marks="difference.removed.map((span) => ({ ...span, tone: 'removed' }))"
    />
    <span class="sign muted" role="img" aria-label="After">+</span>
    <SegmentText
      :text="example.after"
      :lang="lang"
      :marks="difference.added.map((span) => ({ ...span, tone: 'added' }))"
    />
    <ul v-if="difference.swaps.length" aria-label="Changed characters">
      <SwapChip
        v-for="(swap, at) in difference.swaps.slice(0, SHOWN_SWAPS)"
        :key="at"
        :swap="swap"
      />
    </ul>
  </li>
</template>

<style scoped>
.example {
  display: grid;
  grid-template-columns: 56px 12px minmax(0, 1fr);
  align-items: baseline;
  gap: 2px 8px;
  padding: 10px var(--gutter) 10px 8px;
  border-top: 1px solid var(--border);
}

.number {
  text-align: end;
}

.sign {
  grid-column: 2;
}

ul {
  display: flex;
  flex-wrap: wrap;
  grid-column: 3;
  gap: 4px;
  margin: 4px 0 0;
  padding: 0;
}
</style>
