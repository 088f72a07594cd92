<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { useQueryClient } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useApi, useProject } from '#renderer/api/context.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import { countOf } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import AlignmentGone from './AlignmentGone.vue';
import { useAlignment } from './alignments.ts';
import CorpusCard from './CorpusCard.vue';
import RoundsCard from './RoundsCard.vue';
import SampleCard from './SampleCard.vue';
import TallyTable from './TallyTable.vue';

/** Below this, the user is asked to check that two documents belong together. */
const SURE_PAIRING = 0.8;

const { id } = defineProps<{ id: number }>();
const { client } = useApi();
const { from, to } = useProject();
const queries = useQueryClient();
const router = useRouter();
const confirm = useConfirm();
const { alignment, isGone, job } = useAlignment(() => id);

const rows = computed(() =>
  (alignment.value?.pairs ?? []).map((pair) => ({
    name: pair.names.source,
    detail: pair.names.target,
    to: { name: 'links', params: { alignmentId: id, pairId: pair.id } },
    tally: pair,
    warning:
      (pair.confidence ?? 1) < SURE_PAIRING ? 'Check that these belong together.' : undefined,
  })),
);
const nextToReview = computed(
  () => rows.value.find(({ tally }) => tally.doubtful) ?? rows.value[0],
);

async function remove(name: string): Promise<void> {
  const text =
    'Its links and all your corrections are deleted. Corpora made from it stay, and your files are not touched.';
  if (!(await confirm({ title: `Remove ${name}?`, text, action: 'Remove' }))) return;
  await client.alignment.remove({ id });
  await router.push({ name: 'align' });
  await queries.invalidateQueries();
}
</script>

<template>
  <PageFrame
    v-if="alignment"
    :key="id"
    :title="alignment.name"
    :subtitle="`${countOf(alignment.accepted, 'pair')} accepted · ${countOf(alignment.doubtful, 'doubtful link')}`"
    :back="{ name: 'align' }"
  >
    <template #actions>
      <NButton
        quaternary
        circle
        title="Remove"
        :aria-label="`Remove ${alignment.name}`"
        :disabled="!!job"
        @click="remove(alignment.name)"
      >
        <template #icon><Trash2 /></template>
      </NButton>
      <NButton type="primary" @click="router.push(nextToReview.to)">Review links</NButton>
    </template>
    <div class="stack">
      <div class="cards">
        <RoundsCard :alignment :job />
        <SampleCard :alignment />
        <CorpusCard :alignment />
      </div>
      <section v-if="alignment.leftOver.length > 0" aria-label="Left over" class="aside">
        <h2>{{ countOf(alignment.leftOver.length, 'document') }} left over</h2>
        <p class="muted">If two of them do belong together, align those two by themselves.</p>
        <ul>
          <li v-for="({ name, language, cause }, index) in alignment.leftOver" :key="index">
            <bdi>{{ name }}</bdi>
            <span class="cause muted">({{ languageName(language) }}) {{ cause }}</span>
          </li>
        </ul>
      </section>
      <TallyTable label="Documents" :headings="[languageName(from), languageName(to)]" :rows />
      <section v-if="alignment.notes.length > 0" aria-label="Notes" class="aside">
        <h2>Notes from reading the documents</h2>
        <ul class="muted">
          <li v-for="(note, index) in alignment.notes" :key="index">{{ note }}</li>
        </ul>
      </section>
    </div>
  </PageFrame>
  <AlignmentGone v-else-if="isGone" />
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr) minmax(0, 3fr);
  gap: 16px;
}

.cards > :deep(.card) {
  gap: 8px;
}

/* Each card ends with what can be done in it. */
.cards > :deep(.card > footer) {
  flex-wrap: wrap;
  margin-top: auto;
  padding-top: 4px;
}

.aside {
  padding: 12px 16px;
  border-radius: var(--radius);
  background: var(--background);
}

.cause {
  margin-inline-start: 6px;
}

ul {
  max-height: 160px;
  margin: 6px 0 0;
  padding: 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
  list-style: none;
}
</style>
