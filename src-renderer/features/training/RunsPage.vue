<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { computed } from 'vue';
import EmptyState from '#renderer/components/EmptyState.vue';
import { countOf } from '#renderer/components/format.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import { useModels } from './models';
import RunComparison from './RunComparison.vue';

const { names } = defineProps<{ names: string[] }>();

const models = useModels();
const runs = computed(() =>
  (models.value ?? [])
    .filter(({ name }) => names.includes(name))
    .map((model) => ({ label: model.name, model }))
    .reverse(),
);
</script>

<template>
  <PageFrame title="Compare runs" :subtitle="countOf(runs.length, 'run')" :back="{ name: 'train' }">
    <RunComparison v-if="runs.length" :runs />
    <EmptyState v-else-if="models" :icon="GraduationCap" title="No runs to compare">
      Tick some models on the Train screen, and press Compare.
    </EmptyState>
  </PageFrame>
</template>
