<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import type { Slip } from '#main/contract/cleaning';
import { formatCount } from '#renderer/components/format.ts';

const { slips } = defineProps<{ slips: Slip[]; count: number }>();
const shown = defineModel<number>({ required: true });
const slip = computed(() => slips[Math.min(shown.value, slips.length - 1)]);

function step(by: number): void {
  shown.value = (shown.value + by + slips.length) % slips.length;
}
</script>

<template>
  <div class="row">
    <p class="numeric" aria-live="polite">
      <strong
        >Pairs {{ formatCount(slip.start + 1) }} to
        {{ formatCount(slip.start + slip.length) }}:</strong
      >
      each translation stands one line too {{ slip.offset > 0 ? 'low' : 'high' }}.
    </p>
    <span class="muted numeric">
      Run {{ shown + 1 }} of {{ count > slips.length ? 'the longest ' : '' }}{{ slips.length }}
    </span>
    <NButton size="small" aria-label="Previous run" @click="step(-1)">
      <template #icon><ChevronLeft /></template>
    </NButton>
    <NButton size="small" aria-label="Next run" @click="step(1)">
      <template #icon><ChevronRight /></template>
    </NButton>
    <slot />
  </div>
</template>

<style scoped>
p {
  flex: 1;
}

strong {
  font-weight: 600;
}
</style>
