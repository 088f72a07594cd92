<script setup lang="ts">
import type { Line } from './chart-lines';

defineProps<{ line: Pick<Line, 'colour' | 'dashed'> }>();
</script>

<template>
  <i :style="{ borderTop: `3px ${line.dashed ? 'dotted' : 'solid'} var(--${line.colour})` }" />
</template>

<style scoped>
i {
  display: inline-block;
  flex: none;
  width: 14px;
  vertical-align: middle;
}
</style>
