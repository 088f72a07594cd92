<script setup lang="ts">
/** The systems on one test set. */
import { Columns3 } from '@lucide/vue';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { computed, defineAsyncComponent } from 'vue';
import { metricName, METRIC_LABELS } from '#main/contract/metrics';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf } from '#renderer/components/format.ts';
import { languagePair } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import AddSystems from './AddSystems.vue';
import BreakdownsTab from './BreakdownsTab.vue';
import { systemOptions, useAddressed } from './choices.ts';
import InlineSelect from './InlineSelect.vue';
import PhrasesTab from './PhrasesTab.vue';
import ReportButton from './ReportButton.vue';
import RunningJobs from './RunningJobs.vue';
import ScoresTab from './ScoresTab.vue';
import SentenceTab from './SentenceTab.vue';

const ChecksPanel = defineAsyncComponent(() => import('#renderer/features/checks/ChecksPanel.vue'));
const ReviewsPanel = defineAsyncComponent(
  () => import('#renderer/features/ratings/ReviewsPanel.vue'),
);

const TABS = {
  scores: 'Scores',
  sentences: 'Sentences',
  breakdowns: 'Breakdowns',
  phrases: 'Phrases',
  checks: 'Checks',
  human: 'Human review',
};
const METRICS = Object.entries(METRIC_LABELS).map(([value, label]) => ({ value, label }));

const { id } = defineProps<{ id: number }>();

const { orpc } = useApi();
const { data: all, isFetching } = useQuery(orpc.evaluation.list.queryOptions());
const evaluations = computed(() => all.value?.filter(({ testSetId }) => testSetId === id) ?? []);
const present = (text: string): number[] =>
  evaluations.value.flatMap((each) => (text.split(',').includes(String(each.id)) ? each.id : []));

const tab = useAddressed('tab', (text) => (Object.hasOwn(TABS, text) ? text : 'scores'));
const metric = useAddressed('metric', (text) => metricName.catch('chrf').parse(text));
const systems = useAddressed('systems', present);
const baseline = useAddressed('baseline', (text) =>
  present(text).find((each) => systems.value.length === 0 || systems.value.includes(each)),
);

const { data, error } = useQuery(
  computed(() =>
    orpc.evaluation.leaderboard.queryOptions({
      input: {
        testSetId: id,
        metric: metric.value,
        systems:
          systems.value.length > 0 ? systems.value : evaluations.value.map((each) => each.id),
        baseline: baseline.value,
      },
      enabled: evaluations.value.length > 0,
      placeholderData: keepPreviousData,
      meta: { inline: true },
    }),
  ),
);
const board = computed(() =>
  evaluations.value.length > 0 && data.value?.testSet.id === id ? data.value : undefined,
);
</script>

<template>
  <PageFrame :title="board?.testSet.name ?? 'Review'" :back="{ name: 'review' }" flush>
    <template v-if="board" #subtitle>
      {{ languagePair(board.testSet, '→') }} · {{ countOf(board.testSet.size, 'sentence') }}
    </template>
    <template v-if="board" #actions>
      <ReportButton :board />
      <AddSystems :test-set="board.testSet" />
    </template>
    <template v-if="board">
      <div class="bar row">
        <div class="row tabs" role="tablist">
          <button
            v-for="(label, key) in TABS"
            :key
            role="tab"
            :aria-selected="key === tab"
            @click="tab = key"
          >
            {{ label }}
          </button>
        </div>
        <div v-if="tab !== 'checks' && tab !== 'human'" class="row choices">
          <InlineSelect v-model="metric" label="Metric" :options="METRICS" :width="92" />
          <template v-if="evaluations.length > 1">
            <InlineSelect
              :model-value="board.baseline.id"
              label="Baseline"
              :options="systemOptions(board.standings)"
              :width="116"
              @update:model-value="baseline = $event"
            />
            <InlineSelect
              v-model="systems"
              label="Systems"
              :options="systemOptions(evaluations)"
              :width="116"
            />
          </template>
        </div>
      </div>
      <RunningJobs />
      <ScoresTab v-if="tab === 'scores'" v-model:metric="metric" :board />
      <SentenceTab v-if="tab === 'sentences'" :board />
      <BreakdownsTab v-if="tab === 'breakdowns'" :board />
      <PhrasesTab v-if="tab === 'phrases'" :board />
      <ChecksPanel v-if="tab === 'checks'" :test-set="board.testSet" :evaluations />
      <ReviewsPanel v-if="tab === 'human'" :test-set="board.testSet" :evaluations />
    </template>
    <EmptyState
      v-else-if="!isFetching && !evaluations.length"
      :icon="Columns3"
      title="These scores have been removed"
    >
      Go back to see the others, or to score a model again.
    </EmptyState>
    <div v-else class="tab-body"><ErrorNotice :error /></div>
  </PageFrame>
</template>

<style scoped>
.bar {
  flex: none;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 16px;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--border);
}

.tabs {
  gap: 18px;
}

[role='tab'] {
  height: 42px;
  padding: 2px 0 0;
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: var(--muted);
  font: inherit;
  font-weight: 500;
  white-space: nowrap;
  cursor: pointer;
}

[role='tab']:hover,
[aria-selected='true'] {
  color: var(--text);
}

[role='tab'][aria-selected='true'] {
  border-color: var(--accent);
}

.choices {
  gap: 12px;
  height: 42px;
}

.tab-body {
  flex: 1;
  min-height: 0;
  padding: 16px var(--gutter) 32px;
  overflow: auto;
}
</style>
