<script setup lang="ts">
/** Pauses a run or an experiment, or resumes one that has stopped. */
import { Pause, Play } from '@lucide/vue';
import { useMutation, useQueryClient } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { useApi } from '#renderer/api/context.ts';

const { name, running, of } = defineProps<{
  name: string;
  running: boolean;
  of: 'training' | 'experiments';
}>();

const { client } = useApi();
const queries = useQueryClient();
const { mutate, isPending } = useMutation({
  mutationFn: () => (running ? client[of].pause({ name }) : client[of].resume({ name })),
  onSettled: () => queries.invalidateQueries(),
});
</script>

<template>
  <NButton :loading="isPending" @click="mutate()">
    <template #icon><component :is="running ? Pause : Play" /></template>
    {{ running ? 'Pause' : 'Resume' }}
  </NButton>
</template>
