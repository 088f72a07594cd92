<script setup lang="ts">
import type { DevResult, Model } from '#main/contract/training';
import SegmentText from '#renderer/components/SegmentText.vue';

defineProps<{ model: Model; samples: DevResult['samples'] }>();
</script>

<template>
  <table class="plain-table" aria-label="Sample translations">
    <thead>
      <tr>
        <th>A sentence it was not trained on</th>
        <th>The model’s translation</th>
        <th>Reference</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ source, output, reference }, index) in samples" :key="index">
        <td><SegmentText :text="source" :lang="model.from" /></td>
        <td><SegmentText :text="output" :lang="model.to" /></td>
        <td class="muted"><SegmentText :text="reference" :lang="model.to" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

td {
  padding-block: 5px;
}
</style>
