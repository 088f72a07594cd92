<script setup lang="ts">
import { NTag } from 'naive-ui';
import type { Experiment } from '#main/contract/experiments';
import { capitalise } from '#renderer/components/format.ts';

defineProps<{ state: Experiment['state'] }>();
const TYPES = { running: 'info', finished: 'success', unfinished: 'warning' } as const;
</script>

<template>
  <NTag :type="TYPES[state]" size="small" :bordered="false" round>{{ capitalise(state) }}</NTag>
</template>
