<script setup lang="ts">
import { Gauge } from '@lucide/vue';
import { NButton, NSpin } from 'naive-ui';
import { computed } from 'vue';
import { formatGigabytes } from '#main/contract/counts';
import { DEVICE_NAMES } from '#main/contract/devices';
import { formatDuration } from '#main/contract/jobs';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf, formatCount } from '#renderer/components/format.ts';
import type { Estimate } from './estimate';

const { estimate, runs, timed } = defineProps<{
  estimate: Estimate;
  runs: number;
  /** Given a time, a run ends sooner once it has had enough passes. */
  timed: boolean;
  valid: boolean;
}>();
defineEmits<{ measure: [] }>();

const summary = computed(() => {
  if (!estimate.figures) return undefined;
  const { seconds, passes, memory, device, parameters } = estimate.figures;
  const each = passes < 10 ? `${passes.toFixed(1)} passes` : countOf(passes, 'pass', 'passes');
  return {
    time: `${timed ? 'Up to' : 'About'} ${formatDuration(seconds * runs)} on ${DEVICE_NAMES[device]}`,
    rest: [
      `${runs > 1 ? `${runs} runs, each with time` : 'time'} for ${each} over the pairs`,
      `${formatGigabytes(memory)} of memory`,
      `${formatCount(parameters)} parameters`,
    ].join(' · '),
    hurried: passes < 1,
  };
});
</script>

<template>
  <ErrorNotice v-if="estimate.state === 'refused'" :error="estimate.error" />
  <div v-else class="estimate row" role="status" aria-label="Estimate">
    <NSpin v-if="estimate.state === 'measuring'" :size="16" />
    <Gauge v-else class="muted" />
    <p v-if="summary">
      <strong>{{ summary.time }}</strong>
      <span class="muted"> · {{ summary.rest }}</span>
      <span v-if="summary.hurried" class="hurried">
        It will not see every pair once: allow more time, or choose a smaller preset.
      </span>
    </p>
    <p v-else-if="estimate.state === 'measuring'" class="muted">Measuring time and memory…</p>
    <template v-else-if="valid">
      <p class="muted">Another job is running, and would spoil a measurement of time and memory.</p>
      <NButton text type="primary" @click="$emit('measure')">Measure anyway</NButton>
    </template>
    <p v-else class="muted">Correct the settings to see the time and memory.</p>
  </div>
</template>

<style scoped>
.estimate {
  min-height: 36px;
  padding: 8px 12px;
  border-radius: 6px;
  background: var(--background);
}

strong {
  font-weight: 600;
}

.hurried {
  display: block;
  color: var(--warning);
}
</style>
