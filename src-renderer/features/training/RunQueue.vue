<script setup lang="ts">
/** The run under way, then those that wait, in their order. */
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { isActive } from '#main/contract/jobs';
import type { Model } from '#main/contract/training';
import { useJobs } from '#renderer/api/jobs.ts';
import JobProgress from '#renderer/components/JobProgress.vue';
import PauseButton from './PauseButton.vue';

const { models } = defineProps<{ models: Model[] }>();
const { jobs } = useJobs();
const queue = computed(() =>
  jobs.value.toReversed().flatMap((job) => {
    const model = models.find(({ jobId }) => jobId === job.id);
    return model && isActive(job) ? { job, name: model.name } : [];
  }),
);
</script>

<template>
  <section v-if="queue.length" class="queue">
    <h2>Queue</h2>
    <ol aria-label="Queue">
      <li v-for="{ job, name } in queue" :key="job.id">
        <RouterLink class="truncate" :to="{ name: 'model', params: { name } }">
          {{ name }}
        </RouterLink>
        <JobProgress :job />
        <PauseButton v-if="job.state === 'running'" size="small" of="training" :name running />
      </li>
    </ol>
  </section>
</template>

<style scoped>
h2 {
  padding: 0 10px 2px;
}

ol {
  max-height: 230px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
}

li {
  display: grid;
  grid-template-columns: 220px minmax(0, 1fr) 80px;
  align-items: center;
  gap: 8px;
  padding: 8px 10px;
  border-bottom: 1px solid var(--border);
}

a {
  font-weight: 600;
}
</style>
