<script setup lang="ts">
/** A finished review: the systems in clusters, the tests between them, and the reviewers. */
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { describeAgreement, formatFigure, formatRanks } from '#main/contract/ratings';
import { REVIEW_KINDS, SIGNIFICANT, type Review } from '#main/contract/ratings';
import { useApi } from '#renderer/api/context.ts';
import { formatCount } from '#renderer/components/format.ts';

const { review } = defineProps<{ review: Review }>();

const { orpc } = useApi();
const { data } = useQuery(orpc.ratings.results.queryOptions({ input: { id: review.id } }));
const scored = review.kind !== 'pairwise';
const systems = computed(() => data.value?.systems ?? []);
const verdict = computed(() => {
  const best = systems.value.filter(({ cluster }) => cluster === 1).map(({ system }) => system);
  if (systems.value.length < 2) return '';
  if (best.length === systems.value.length) return 'These ratings show no clear winner.';
  const names = new Intl.ListFormat('en-GB').format(best);
  return `${names} ${best.length === 1 ? 'is' : 'are'} clearly better than the rest. All above a heavy line beat all below it.`;
});
const formatP = (p: number): string => (p < 0.001 ? '<0.001' : p.toFixed(3));
</script>

<template>
  <template v-if="data">
    <section>
      <h2>Systems</h2>
      <p class="muted">{{ verdict }}</p>
      <table class="plain-table" aria-label="Ranking">
        <thead>
          <tr>
            <th class="rank">Rank</th>
            <th>System</th>
            <th class="numeric">{{ REVIEW_KINDS[review.kind].score }}</th>
            <th v-if="scored" class="numeric" title="Mean of each reviewer’s standardised ratings">
              z
            </th>
            <th class="numeric">Sentences</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="(each, at) in systems"
            :key="each.system"
            :class="{ 'ends-cluster': systems[at + 1]?.cluster > each.cluster }"
          >
            <td>{{ formatRanks(each.ranks) }}</td>
            <td>
              <strong>{{ each.system }}</strong>
            </td>
            <td class="numeric">{{ formatFigure(each.score) }}</td>
            <td v-if="scored" class="numeric">{{ formatFigure(each.z, 3) }}</td>
            <td class="numeric">{{ formatCount(each.sentences) }}</td>
          </tr>
        </tbody>
      </table>
      <details v-if="systems.length > 1">
        <summary class="muted">Head to head</summary>
        <p class="muted">
          The one-sided p-value that the row’s system is better than the column’s, by the
          {{ scored ? 'rank-sum' : 'sign' }} test.
        </p>
        <table class="plain-table" aria-label="Head to head">
          <thead>
            <tr>
              <td />
              <th v-for="{ system } in systems" :key="system" class="numeric">{{ system }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ system, pValues } in systems" :key="system">
              <th>{{ system }}</th>
              <td v-for="(p, at) in pValues" :key="at" class="numeric muted">
                <strong v-if="p !== null && p <= SIGNIFICANT">{{ formatP(p) }}</strong>
                <template v-else-if="p !== null">{{ formatP(p) }}</template>
              </td>
            </tr>
          </tbody>
        </table>
      </details>
    </section>
    <section>
      <h2>Reviewers</h2>
      <p class="muted">{{ describeAgreement(data.agreement) }}</p>
      <table class="plain-table" aria-label="Reviewers">
        <thead>
          <tr>
            <th>Reviewer</th>
            <th class="numeric">Rated</th>
            <th v-if="scored" class="numeric">Mean</th>
            <th v-if="scored" class="numeric">Deviation</th>
            <th class="numeric">Agreement with the others</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, rated, mean, deviation, agreement } in data.reviewers" :key="name">
            <td>{{ name }}</td>
            <td class="numeric">{{ formatCount(rated) }}</td>
            <td v-if="scored" class="numeric">{{ formatFigure(mean) }}</td>
            <td v-if="scored" class="numeric">{{ formatFigure(deviation) }}</td>
            <td class="numeric">{{ formatFigure(agreement) }}</td>
          </tr>
        </tbody>
      </table>
    </section>
  </template>
</template>

<style scoped>
section {
  margin-bottom: 12px;
}

.rank {
  width: 72px;
}

.ends-cluster td {
  border-bottom: 2px solid var(--muted);
}

strong {
  color: var(--text);
  font-weight: 600;
}

details {
  overflow-x: auto;
}

summary {
  padding: 8px 0;
  cursor: pointer;
}
</style>
