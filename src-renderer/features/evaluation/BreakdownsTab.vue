<script setup lang="ts">
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { NSpin } from 'naive-ui';
import { computed } from 'vue';
import type { Leaderboard, ReportTable } from '#main/contract/evaluation';
import { bestInColumn, formatCell } from '#main/contract/evaluation-tables';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { comparisonOf } from './choices.ts';

const { board } = defineProps<{ board: Leaderboard }>();

const { orpc } = useApi();
const { data: tables, error } = useQuery(
  computed(() =>
    orpc.evaluation.breakdowns.queryOptions({
      input: comparisonOf(board),
      staleTime: Infinity,
      placeholderData: keepPreviousData,
      meta: { inline: true },
    }),
  ),
);

/** A bar's length, on one scale for the whole table. */
function share({ rows }: ReportTable, cell: string | number): string {
  const most = Math.max(...rows.flat().filter((each) => typeof each === 'number'));
  return `${typeof cell === 'number' && most > 0 ? (100 * cell) / most : 0}%`;
}
</script>

<template>
  <div class="tab-body stack">
    <ErrorNotice :error />
    <NSpin v-if="!tables && !error" size="small" aria-label="Counting" />
    <section v-for="table in tables" :key="table.title">
      <h2>{{ table.title }}</h2>
      <p class="muted">{{ table.note }}</p>
      <table class="plain-table" :aria-label="table.title">
        <thead>
          <tr>
            <th
              v-for="(column, at) in table.columns"
              :key="at"
              :class="at > 0 ? 'numeric' : 'system'"
            >
              {{ column }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[system, ...cells] in table.rows" :key="system">
            <td class="system truncate" :title="String(system)">{{ system }}</td>
            <td v-for="(cell, at) in cells" :key="at" class="numeric">
              <div
                :class="{ best: cell === bestInColumn(table, at + 1) }"
                :style="{ '--share': share(table, cell) }"
              >
                {{ formatCell(cell, table) }}
              </div>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
.stack {
  gap: 28px;
}

table {
  table-layout: fixed;
}

th {
  overflow-wrap: anywhere;
}

td {
  padding-block: 4px;
  vertical-align: middle;
}

.system {
  width: 18%;
  font-weight: 500;
}

td div {
  --bar: var(--hover);

  padding: 0 4px;
  background: linear-gradient(to left, var(--bar) var(--share), transparent 0);
}

td .best {
  --bar: var(--accent-soft);

  color: var(--accent);
  font-weight: 700;
}
</style>
