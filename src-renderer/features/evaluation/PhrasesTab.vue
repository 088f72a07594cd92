<script setup lang="ts">
/** The phrases that one system gets right more often than the baseline, and the reverse. */
import { Columns3 } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NSpin } from 'naive-ui';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import type { Leaderboard } from '#main/contract/evaluation';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { formatCount } from '#renderer/components/format.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import { comparisonOf, systemOptions, useFocus } from './choices.ts';
import InlineSelect from './InlineSelect.vue';

const { board } = defineProps<{ board: Leaderboard }>();

const { orpc } = useApi();
const route = useRoute();
const rivals = computed(() => board.standings.filter(({ id }) => id !== board.baseline.id));
const focus = useFocus(() => rivals.value);
const { data: contests, error } = useQuery(
  computed(() =>
    orpc.evaluation.phrases.queryOptions({
      input: { ...comparisonOf(board), systems: [focus.value] },
      enabled: rivals.value.length > 0,
      staleTime: Infinity,
      meta: { inline: true },
    }),
  ),
);
const lists = computed(() =>
  contests.value?.flatMap(({ system, baseline, ahead, behind }) => [
    { winner: system, loser: baseline, phrases: ahead },
    { winner: baseline, loser: system, phrases: behind },
  ]),
);
</script>

<template>
  <div class="tab-body stack">
    <EmptyState v-if="!rivals.length" :icon="Columns3" title="Phrases need two systems">
      Score another model, or import another system’s translations.
    </EmptyState>
    <template v-else>
      <header class="row">
        <InlineSelect
          v-model="focus"
          label="System"
          :options="systemOptions(rivals)"
          :width="160"
        />
        <span class="muted"
          >A phrase is right where the reference has it too. Choose one to read its sentences.</span
        >
      </header>
      <ErrorNotice :error />
      <NSpin v-if="!lists && !error" size="small" aria-label="Counting" />
      <div class="lists">
        <section v-for="{ winner, loser, phrases } in lists" :key="winner">
          <h2>{{ winner }} gets these right more often</h2>
          <p v-if="!phrases.length" class="muted">No phrase stands out.</p>
          <table v-else class="plain-table" :aria-label="`Phrases of ${winner}`">
            <thead>
              <tr>
                <th>Phrase</th>
                <th
                  v-for="(title, at) in ['Reference', winner, loser]"
                  :key="at"
                  class="numeric truncate"
                  :title
                >
                  {{ title }}
                </th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="{ text, inReferences, own, other } in phrases" :key="text">
                <td>
                  <RouterLink :to="{ query: { ...route.query, tab: 'sentences', search: text } }">
                    <SegmentText :text :lang="board.testSet.to" />
                  </RouterLink>
                </td>
                <td v-for="(count, at) in [inReferences, own, other]" :key="at" class="numeric">
                  {{ formatCount(count) }}
                </td>
              </tr>
            </tbody>
          </table>
        </section>
      </div>
    </template>
  </div>
</template>

<style scoped>
header {
  gap: 16px;
}

.lists {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(380px, 1fr));
  gap: 32px;
}

table {
  table-layout: fixed;
}

th.numeric {
  width: 92px;
}

td {
  padding-block: 3px;
  vertical-align: baseline;
}

a {
  display: flex;
}
</style>
