<script setup lang="ts">
/** A user's sentence, always as text, with its language and direction. */
import { textDirection } from './languages';
import { toRuns, type Mark } from './marks';

const { marks = [] } = defineProps<{ text: string; lang: string; marks?: readonly Mark[] }>();
</script>

<template>
  <div class="segment" :lang="lang" :dir="textDirection(lang, text)">
    <template v-for="(run, index) in toRuns(text, marks)" :key="index">
      <mark v-if="run.tone" :class="run.tone">{{ run.text }}</mark>
      <template v-else>{{ run.text }}</template>
    </template>
  </div>
</template>

<style scoped>
mark {
  border-radius: 3px;
  background: var(--mark);
  color: inherit;
}

.added {
  background: var(--success-soft);
  color: var(--success);
}

.removed {
  background: var(--danger-soft);
  color: var(--danger);
}

.warning {
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
