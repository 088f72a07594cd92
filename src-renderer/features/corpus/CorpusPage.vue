<script setup lang="ts">
import { FileQuestion } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { countPairs } from '#main/contract/corpus';
import { useApi, useProject } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { formatCount } from '#renderer/components/format.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import ExportButton from '#renderer/features/exchange/ExportButton.vue';
import DoctorPanel from '#renderer/features/cleaning/DoctorPanel.vue';
import NormalisePanel from '#renderer/features/normalisation/NormalisePanel.vue';
import CorpusMenu from './CorpusMenu.vue';
import { describeContents, ROLE_LABELS } from './labels.ts';
import PairBrowser from './PairBrowser.vue';
import UndoButtons from './UndoButtons.vue';

const TABS = {
  pairs: { label: 'Pairs', panel: PairBrowser },
  doctor: { label: 'Doctor', panel: DoctorPanel },
  normalise: { label: 'Normalise', panel: NormalisePanel },
};

const { corpusId } = defineProps<{ corpusId: number; tab: keyof typeof TABS }>();
const project = useProject();
const { data: corpora, isFetching } = useQuery(useApi().orpc.corpus.summaries.queryOptions());
const corpus = computed(() => corpora.value?.find(({ id }) => id === corpusId));

const subtitle = computed(() => {
  if (!corpus.value) return '';
  const { role, size, kind, counts } = corpus.value;
  const kept = counts.kept < size ? `${formatCount(counts.kept)} kept of ` : '';
  const parts = [ROLE_LABELS[role], describeContents(corpus.value, project)];
  return [...parts, kept + countPairs(size, kind)].join(' · ');
});
</script>

<template>
  <PageFrame
    v-if="corpus"
    :key="corpus.id"
    :title="corpus.name"
    :subtitle
    :back="{ name: 'corpora' }"
    flush
  >
    <template #actions>
      <UndoButtons :corpus />
      <ExportButton :corpus />
      <CorpusMenu :corpus />
    </template>
    <nav class="tabs" aria-label="Corpus">
      <RouterLink
        v-for="({ label }, key) in TABS"
        :key
        :to="{ name: 'corpus', params: { corpusId, tab: key === 'pairs' ? '' : key } }"
        :class="{ current: key === tab }"
        replace
      >
        {{ label }}
      </RouterLink>
    </nav>
    <div class="panel"><component :is="TABS[tab].panel" :corpus /></div>
  </PageFrame>
  <EmptyState v-else-if="corpora && !isFetching" :icon="FileQuestion" title="This corpus is gone">
    It has been deleted. <RouterLink :to="{ name: 'corpora' }">See the others.</RouterLink>
  </EmptyState>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: none;
  gap: 20px;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--border);
}

.tabs a {
  padding: 9px 2px;
  color: var(--muted);
  font-weight: 500;
}

.tabs a:hover,
.tabs .current {
  color: var(--text);
}

.tabs .current {
  box-shadow: inset 0 -2px var(--accent);
}

.panel {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
}
</style>
