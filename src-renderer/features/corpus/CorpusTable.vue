<script setup lang="ts">
import { RouterLink } from 'vue-router';
import type { CorpusSummary } from '#main/contract/corpus';
import { useProject } from '#renderer/api/context.ts';
import { formatCount, formatMoment } from '#renderer/components/format.ts';
import CorpusMenu from './CorpusMenu.vue';
import KeptBar from './KeptBar.vue';
import { describeContents, ROLE_LABELS } from './labels.ts';

defineProps<{ corpora: CorpusSummary[]; title: string }>();
const project = useProject();
</script>

<template>
  <table class="plain-table" :aria-label="title">
    <thead>
      <tr>
        <th>
          <h2>{{ title }}</h2>
        </th>
        <th class="contents">Contents</th>
        <th class="numeric">Size</th>
        <th class="numeric">Kept</th>
        <th class="bar" />
        <th class="added">Added</th>
        <th class="menu" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="corpus in corpora" :key="corpus.id">
        <td class="truncate">
          <RouterLink :to="{ name: 'corpus', params: { corpusId: corpus.id } }" dir="auto">
            {{ corpus.name }}
          </RouterLink>
          <span v-if="corpus.role !== 'train'" class="role muted">{{
            ROLE_LABELS[corpus.role]
          }}</span>
        </td>
        <td class="muted truncate">{{ describeContents(corpus, project) }}</td>
        <td class="numeric">{{ formatCount(corpus.size) }}</td>
        <td class="numeric">{{ formatCount(corpus.counts.kept) }}</td>
        <td class="bar"><KeptBar v-if="corpus.role === 'train'" :counts="corpus.counts" /></td>
        <td class="muted">{{ formatMoment(corpus.createdAt) }}</td>
        <td class="menu"><CorpusMenu :corpus /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

th,
td {
  vertical-align: middle;
}

h2 {
  color: var(--text);
}

tbody tr {
  position: relative;
}

tbody tr:hover {
  background: var(--background);
}

a {
  color: inherit;
  font-weight: 600;
}

/* The whole row is the link's target. */
a::after {
  content: '';
  position: absolute;
  inset: 0;
}

.role {
  margin-inline-start: 8px;
  padding: 1px 7px;
  border-radius: 10px;
  background: var(--hover);
  font-size: 11.5px;
}

.contents {
  width: 22%;
}

.numeric,
.added {
  width: 100px;
}

.bar,
.menu {
  position: relative;
}

.bar {
  width: 14%;
}

.menu {
  width: 44px;
  padding: 6px;
}
</style>
