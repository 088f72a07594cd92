<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { EXPERIMENT_KINDS, type Experiment } from '#main/contract/experiments';
import ExperimentState from './ExperimentState.vue';

defineProps<{ experiments: Experiment[] }>();
</script>

<template>
  <section>
    <h2>Experiments</h2>
    <table class="plain-table" aria-label="Experiments">
      <tbody>
        <tr v-for="{ name, kind, state, finding } in experiments" :key="name">
          <td class="name">
            <RouterLink :to="{ name: 'experiment', params: { name } }">{{ name }}</RouterLink>
          </td>
          <td class="short">{{ EXPERIMENT_KINDS[kind].title }}</td>
          <td class="short"><ExperimentState :state /></td>
          <td class="muted truncate" :title="finding ?? undefined">{{ finding }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
h2 {
  padding: 0 10px 2px;
}

table {
  table-layout: fixed;
}

td {
  vertical-align: middle;
}

.name {
  width: 228px;
  font-weight: 600;
  overflow-wrap: anywhere;
}

.short {
  width: 120px;
}
</style>
