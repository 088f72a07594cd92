<script setup lang="ts">
/** Every metric for each system. Given a `metric`, it shows margins, and headings choose another. */
import { Info } from '@lucide/vue';
import { CAVEATS, type Evaluation } from '#main/contract/evaluation';
import { bestScore, margin } from '#main/contract/evaluation-tables';
import { METRIC_LABELS, METRIC_MEANINGS, polarity, type MetricName } from '#main/contract/metrics';

defineProps<{ systems: Evaluation[] }>();
const metric = defineModel<MetricName>('metric');
defineSlots<{ actions?(row: { evaluation: Evaluation }): unknown }>();
</script>

<template>
  <table class="plain-table">
    <thead>
      <tr>
        <th class="system">System</th>
        <th
          v-for="(label, name) in METRIC_LABELS"
          :key="name"
          class="numeric"
          :title="METRIC_MEANINGS[name]"
          :aria-sort="
            name === metric ? (polarity(name) > 0 ? 'descending' : 'ascending') : undefined
          "
        >
          <component :is="metric ? 'button' : 'span'" @click="metric &&= name">
            {{ label }}{{ polarity(name) < 0 ? ' ↓' : '' }}
          </component>
        </th>
        <th v-if="$slots.actions" class="actions" aria-label="Actions" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="each in systems" :key="each.id">
        <td>
          <span class="row">
            <span class="truncate name" :title="each.system">{{ each.system }}</span>
            <span v-if="each.caveat" class="row caveat" :title="CAVEATS[each.caveat]"
              ><Info
            /></span>
          </span>
        </td>
        <td
          v-for="(_, name) in METRIC_LABELS"
          :key="name"
          class="numeric"
          :class="{ chosen: name === metric }"
        >
          <span :class="{ best: each.scores[name]?.score === bestScore(systems, name) }">
            {{ each.scores[name]?.score.toFixed(1) }}
          </span>
          <small v-if="metric" class="muted">{{ margin(each.scores[name]) }}</small>
        </td>
        <td v-if="$slots.actions" class="actions"><slot name="actions" :evaluation="each" /></td>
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
  vertical-align: middle;
  white-space: nowrap;
}

.system {
  width: 22%;
}

.name {
  font-weight: 500;
}

.actions {
  width: 40px;
  padding: 0;
}

button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  outline-offset: 2px;
  cursor: pointer;
}

button:hover,
[aria-sort] button {
  color: var(--text);
}

[aria-sort],
.chosen {
  background: var(--background);
}

small {
  margin-left: 4px;
  font-size: 11px;
}

.best {
  color: var(--accent);
  font-weight: 700;
}

.caveat {
  color: var(--warning);
}
</style>
