<script setup lang="ts">
/** A job's stage, time left and bar, with a button that cancels it. Nothing once it has ended. */
import { NButton, NProgress } from 'naive-ui';
import { formatDuration, isActive, type Job } from '#main/contract/jobs';
import { useApi } from '#renderer/api/context.ts';

const { cancelLabel = 'Cancel' } = defineProps<{ job?: Job; cancelLabel?: string }>();
const { client } = useApi();
</script>

<template>
  <div v-if="job && isActive(job)" class="job-progress">
    <span class="truncate">
      {{ job.state === 'queued' ? 'Waiting for another job' : (job.progress?.stage ?? 'Starting') }}
    </span>
    <span class="muted numeric">
      <template v-if="job.progress?.secondsLeft !== undefined">
        {{ formatDuration(job.progress.secondsLeft) }} left
      </template>
    </span>
    <NButton size="small" @click="client.jobs.cancel({ id: job.id })">{{ cancelLabel }}</NButton>
    <NProgress
      class="bar"
      :percentage="100 * (job.progress?.fraction ?? 0)"
      :height="4"
      :show-indicator="false"
      :aria-label="job.title"
      color="var(--accent)"
    />
  </div>
</template>

<style scoped>
.job-progress {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  gap: 4px 12px;
}

button {
  grid-row: span 2;
}

.bar {
  grid-column: span 2;
}
</style>
