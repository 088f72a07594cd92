<script setup lang="ts">
/** Alignments, or pairs of documents, each with how far its review has come. */
import { RouterLink, type RouteLocationRaw } from 'vue-router';
import type { Tally } from '#main/contract/links';
import { formatCount } from '#renderer/components/format.ts';

defineProps<{
  label: string;
  headings: [name: string, detail: string];
  rows: { name: string; detail: string; to: RouteLocationRaw; tally: Tally; warning?: string }[];
}>();
</script>

<template>
  <table class="plain-table" :aria-label="label">
    <thead>
      <tr>
        <th v-for="heading in headings" :key="heading">{{ heading }}</th>
        <th class="numeric">Accepted</th>
        <th class="numeric">Doubtful</th>
        <th class="numeric">Confirmed</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, detail, to, tally, warning }, index) in rows" :key="index">
        <td>
          <RouterLink :to
            ><bdi>{{ name }}</bdi></RouterLink
          >
        </td>
        <td>
          <bdi>{{ detail }}</bdi>
          <p v-if="warning" class="doubt">{{ warning }}</p>
        </td>
        <td class="numeric">{{ formatCount(tally.accepted) }}</td>
        <td class="numeric" :class="tally.doubtful > 0 ? 'doubt' : 'muted'">
          {{ formatCount(tally.doubtful) }}
        </td>
        <td class="numeric" :class="{ muted: tally.confirmed === 0 }">
          {{ formatCount(tally.confirmed) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
  overflow-wrap: anywhere;
}

th.numeric {
  width: 100px;
}

tbody tr {
  position: relative;

  &:hover {
    background: var(--background);
  }
}

a {
  font-weight: 600;

  /* A press anywhere in the row follows it. */
  &::after {
    position: absolute;
    inset: 0;
    content: '';
  }
}

.doubt {
  color: var(--warning);
}
</style>
