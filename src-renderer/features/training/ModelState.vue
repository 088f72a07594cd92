<script setup lang="ts">
import { NTag } from 'naive-ui';
import type { Model } from '#main/contract/training';

defineProps<{ model: Model }>();

const STATES = {
  training: { label: 'Training', type: 'info' },
  finished: { label: 'Finished', type: 'success' },
  stopped: { label: 'Stopped early', type: 'warning' },
} as const;
</script>

<template>
  <NTag :type="STATES[model.state].type" size="small" :bordered="false" round>
    {{ STATES[model.state].label }}
  </NTag>
</template>
