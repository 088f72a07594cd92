<script setup lang="ts">
import { NTag } from 'naive-ui';
import { computed } from 'vue';
import type { Model } from '#main/contract/training';
import { useJob } from '#renderer/api/jobs.ts';

const { model } = defineProps<{ model: Model }>();

const STATES = {
  waiting: { label: 'Waiting', type: 'default' },
  training: { label: 'Training', type: 'info' },
  finished: { label: 'Finished', type: 'success' },
  stopped: { label: 'Paused', type: 'warning' },
} as const;

const job = useJob(() => model.jobId);
const state = computed(() => STATES[job.value?.state === 'queued' ? 'waiting' : model.state]);
</script>

<template>
  <NTag :type="state.type" size="small" :bordered="false" round>{{ state.label }}</NTag>
</template>
