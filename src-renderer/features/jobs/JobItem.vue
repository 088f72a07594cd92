<script setup lang="ts">
import { CircleAlert, CircleCheck, CircleSlash, Clock, Activity } from '@lucide/vue';
import { isActive, type Job } from '#main/contract/jobs';
import { formatMoment } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';

defineProps<{ job: Job }>();

const STATES = {
  queued: { icon: Clock, label: 'Waiting' },
  running: { icon: Activity, label: 'Running' },
  done: { icon: CircleCheck, label: 'Done' },
  failed: { icon: CircleAlert, label: 'Failed' },
  cancelled: { icon: CircleSlash, label: 'Cancelled' },
};
</script>

<template>
  <li :class="job.state">
    <component :is="STATES[job.state].icon" />
    <span class="truncate" :title="job.title">{{ job.title }}</span>
    <span class="caption">{{ STATES[job.state].label }} · {{ formatMoment(job.createdAt) }}</span>
    <JobProgress v-if="isActive(job)" class="detail" :job="job" />
    <p v-else-if="job.error" class="detail muted">{{ job.error.message }}</p>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 4px 10px;
  padding: 10px 14px;
  border-top: 1px solid var(--border);
}

.detail {
  grid-column: 2 / -1;
  overflow-wrap: anywhere;
}

.lucide {
  color: var(--muted);
}

.running > .lucide,
.done > .lucide {
  color: var(--accent);
}

.failed > .lucide {
  color: var(--danger);
}
</style>
