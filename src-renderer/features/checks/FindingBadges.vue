<script setup lang="ts">
/** What the checks found in a translation, a line for each. */
import { CHECK_LABELS, type Finding } from '#main/contract/checks';

/** A general dictionary objects to half the words of any sentence. */
const { most = Infinity } = defineProps<{ findings: Finding[]; most?: number }>();
</script>

<template>
  <ul v-if="findings.length" class="findings" aria-label="Findings">
    <li v-for="{ kind, message } in findings.slice(0, most)" :key="message">
      <strong>{{ CHECK_LABELS[kind] }}</strong> {{ message }}
    </li>
    <li v-if="findings.length > most">and {{ findings.length - most }} more, under Checks</li>
  </ul>
</template>

<style scoped>
.findings {
  margin: 4px 0 0;
  padding: 0;
  color: var(--muted);
  font-size: 12px;
  line-height: 1.7;
  list-style: none;
  overflow-wrap: anywhere;
}

strong {
  margin-inline-end: 2px;
  padding: 1px 6px;
  border-radius: 4px;
  background: var(--warning-soft);
  color: var(--warning);
  font-weight: 500;
}
</style>
