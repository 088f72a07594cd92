<script setup lang="ts">
/** Checks one translation out of the language `from`. It shows nothing if all is well. */
import FindingBadges from './FindingBadges.vue';
import { useFindings } from './findings.ts';

const { from, source, output } = defineProps<{ from: string; source: string; output: string }>();
const findings = useFindings(() => ({ from, source, target: output }));
</script>

<template>
  <FindingBadges :findings="findings ?? []" :most="2" />
</template>
