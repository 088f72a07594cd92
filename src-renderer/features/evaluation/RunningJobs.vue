<script setup lang="ts">
import { computed } from 'vue';
import { isActive } from '#main/contract/jobs';
import { useJobs } from '#renderer/api/jobs.ts';
import JobProgress from '#renderer/components/JobProgress.vue';

const { jobs } = useJobs();
const running = computed(() =>
  jobs.value.filter((job) => /^evaluation\.(run|rescore)$/.test(job.kind) && isActive(job)),
);
</script>

<template>
  <section v-for="job in running" :key="job.id">
    <h2>{{ job.title }}</h2>
    <JobProgress :job />
  </section>
</template>

<style scoped>
section {
  padding: 10px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
