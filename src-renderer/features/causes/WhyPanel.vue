<script setup lang="ts">
/** Why a model said some words: the source words, its alternatives and the training pairs. */
import { X } from '@lucide/vue';
import { useMutation, useQuery, useQueryClient } from '@tanstack/vue-query';
import { onKeyStroke } from '@vueuse/core';
import { NButton, NSpin } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { MAX_CAUSES } from '#main/contract/causes';
import type { Direction } from '#main/contract/models';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf } from '#renderer/components/format.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import CauseItem from './CauseItem.vue';
import { keyOf, useMending } from './mending.ts';
import WordChoices from './WordChoices.vue';

const PAGE = 10;

const { evaluation, source, output, start, end } = defineProps<{
  /** The model, and its direction. */
  evaluation: Direction & { model: string | null };
  source: string;
  output: string;
  start: number;
  end: number;
}>();
const emit = defineEmits<{ close: [] }>();
onKeyStroke('Escape', () => emit('close'));

const { orpc } = useApi();
const queries = useQueryClient();
const model = computed(() => evaluation.model ?? '');
const { data, error } = useQuery(
  computed(() =>
    orpc.causes.explain.queryOptions({
      input: {
        model: model.value,
        from: evaluation.from,
        source,
        output,
        start,
        end,
        limit: MAX_CAUSES,
      },
      // Asking again would take away the pairs just rejected, and the way to keep them after all.
      staleTime: 'static',
      gcTime: 0,
      meta: { inline: true },
    }),
  ),
);
const count = ref(PAGE);
watch(data, () => (count.value = PAGE));

const { view, reject, toggle, fix } = useMending(() => evaluation.from);
const shown = computed(() => data.value?.causes.slice(0, count.value).map(view) ?? []);
const alike = computed(() =>
  shown.value.flatMap(({ cause, rejected, fixed }) =>
    cause.reason === 'both' && !rejected && !fixed ? cause : [],
  ),
);

const retraining = useMutation(
  orpc.causes.retrain.mutationOptions({
    onSuccess: () => queries.invalidateQueries({ queryKey: orpc.training.key() }),
  }),
);
const queued = retraining.data;
watch(model, () => retraining.reset());
</script>

<template>
  <aside class="why-panel" aria-label="Why did it say that?">
    <header class="row">
      <h2>Why did it say that?</h2>
      <span class="muted truncate">{{ model }}</span>
      <NButton quaternary size="small" aria-label="Close" @click="emit('close')">
        <template #icon><X /></template>
      </NButton>
    </header>
    <div class="body">
      <section aria-label="Source words">
        <h3 class="caption">The source words behind it</h3>
        <SegmentText :text="source" :lang="evaluation.from" :marks="data?.sources" />
        <SegmentText :text="output" :lang="evaluation.to" :marks="[{ start, end }]" />
      </section>
      <section v-if="error"><ErrorNotice :error /></section>
      <section v-else-if="!data"><NSpin size="small" aria-label="Asking the model" /></section>
      <template v-else>
        <section aria-label="Alternatives">
          <h3 class="caption">What else it might have said</h3>
          <WordChoices v-for="word in data.words" :key="word.start" :word :lang="evaluation.to" />
        </section>
        <section>
          <h3 class="caption">The training pairs most likely to have taught it</h3>
          <p v-if="!shown.length" class="muted">
            No kept training pair has these words. The model guessed, or learned them from its
            parent or from pairs since rejected.
          </p>
        </section>
        <ol aria-label="Training pairs">
          <CauseItem
            v-for="item in shown"
            :key="keyOf(item.cause)"
            v-bind="item"
            :direction="evaluation"
            :save="(changed) => fix(item.cause, changed)"
            @toggle="toggle(item.cause)"
          />
        </ol>
        <section v-if="data.causes.length > count">
          <NButton size="small" @click="count += 2 * PAGE">Show more</NButton>
        </section>
      </template>
    </div>
    <footer v-if="data" class="row">
      <NButton v-if="alike.length > 1" size="small" @click="reject(alike)">
        Reject {{ countOf(alike.length, 'pair') }} that translate it so
      </NButton>
      <RouterLink
        v-if="queued"
        :to="{ name: 'model', params: { name: queued.name }, query: { job: queued.jobId } }"
        class="truncate"
      >
        Follow {{ queued.name }}
      </RouterLink>
      <NButton
        v-else
        size="small"
        type="primary"
        title="Trains a new model with the same settings, on the corpora as they are now"
        :loading="retraining.isPending.value"
        @click="retraining.mutate({ model })"
      >
        Retrain
      </NButton>
    </footer>
  </aside>
</template>

<style scoped>
.why-panel {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 420px;
  min-height: 0;
  border-inline-start: 1px solid var(--border);
  background: var(--surface);
}

header {
  padding: 8px 8px 8px 16px;
  border-bottom: 1px solid var(--border);
}

header span {
  flex: 1;
}

.body {
  flex: 1;
  padding-top: 6px;
  overflow-y: auto;
}

section {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 8px 16px;
}

ol {
  margin: 0;
  padding: 0;
  list-style: none;
}

footer {
  padding: 10px 16px;
  border-top: 1px solid var(--border);
}

footer > :last-child {
  margin-inline-start: auto;
}
</style>
