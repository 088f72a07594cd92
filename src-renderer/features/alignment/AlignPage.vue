<script setup lang="ts">
import { Columns2, Plus } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed, ref } from 'vue';
import { useProject } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { countOf, formatMoment } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import { useAlignments } from './alignments.ts';
import NewAlignmentDialog from './NewAlignmentDialog.vue';
import TallyTable from './TallyTable.vue';

const { from, to } = useProject();
const alignments = useAlignments();
const creating = ref(false);
const rows = computed(() =>
  (alignments.value ?? []).map((alignment) => ({
    name: alignment.name,
    to: { name: 'alignment', params: { alignmentId: alignment.id } },
    tally: alignment,
    detail: `${countOf(alignment.pairs.length, 'pair')} of documents · ${formatMoment(alignment.createdAt)}`,
  })),
);
</script>

<template>
  <PageFrame title="Align">
    <template #actions>
      <NButton type="primary" @click="creating = true">
        <template #icon><Plus /></template>
        Align documents
      </NButton>
    </template>
    <EmptyState v-if="alignments?.length === 0" :icon="Columns2" title="Turn documents into pairs">
      Choose {{ languageName(from) }} documents and their {{ languageName(to) }} translations, one
      of each or whole folders. Yanta finds which sentences correspond, and you read only the
      doubtful ones.
      <template #actions><NButton @click="creating = true">Choose documents</NButton></template>
    </EmptyState>
    <TallyTable v-else-if="alignments" label="Alignments" :headings="['Name', 'Contents']" :rows />
    <NewAlignmentDialog v-model:show="creating" />
  </PageFrame>
</template>
