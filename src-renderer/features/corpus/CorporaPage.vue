<script setup lang="ts">
import { Library } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed, useTemplateRef } from 'vue';
import { useApi, useProject } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { countOf } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import ImportButton from '#renderer/features/exchange/ImportButton.vue';
import OverlapNotice from '#renderer/features/splits/OverlapNotice.vue';
import SplitButton from '#renderer/features/splits/SplitButton.vue';
import CorpusTable from './CorpusTable.vue';

const importer = useTemplateRef('importer');
const { from, to } = useProject();
const { data: corpora } = useQuery(useApi().orpc.corpus.summaries.queryOptions());
const training = computed(() => corpora.value?.filter(({ role }) => role === 'train') ?? []);
const sets = computed(() => corpora.value?.filter(({ role }) => role !== 'train') ?? []);
const parallel = computed(() => training.value.filter(({ kind }) => kind === 'parallel'));
const kept = computed(() => parallel.value.reduce((sum, { counts }) => sum + counts.kept, 0));
</script>

<template>
  <PageFrame
    title="Corpora"
    :subtitle="kept > 0 ? `${countOf(kept, 'pair')} kept for training` : ''"
  >
    <template #actions>
      <SplitButton v-if="parallel.length > 0" :corpora="parallel" />
      <ImportButton ref="importer" />
    </template>
    <EmptyState v-if="corpora?.length === 0" :icon="Library" title="Bring in your text">
      A model learns from {{ languageName(from) }} sentences beside their {{ languageName(to) }}
      translations. Import a translation memory, a spreadsheet or two line-aligned files, or drop
      them on this window.
      <template #actions><NButton @click="importer?.open()">Choose files</NButton></template>
    </EmptyState>
    <div v-else-if="corpora" class="sections">
      <CorpusTable v-if="training.length > 0" :corpora="training" title="Training" />
      <div v-if="sets.length > 0" class="stack">
        <CorpusTable :corpora="sets" title="Dev and test sets" />
        <OverlapNotice v-if="training.length > 0" :corpora />
      </div>
      <p v-else-if="parallel.length > 0" class="advice muted">
        There is no dev or test set yet. Split holds some pairs out, so that a model can be scored
        on sentences it has never seen. Training makes a dev set by itself if you do not.
      </p>
    </div>
  </PageFrame>
</template>

<style scoped>
.sections {
  display: grid;
  gap: 28px;
}

.advice {
  max-width: 620px;
  padding: 0 10px;
}
</style>
