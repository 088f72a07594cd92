<script setup lang="ts">
/** How often each check objects to each system on a test set, and the sentences behind a count. */
import { useQuery } from '@tanstack/vue-query';
import { NSelect, NSpin } from 'naive-ui';
import { computed, ref, shallowRef, watch } from 'vue';
import { CHECK_KINDS, CHECK_LABELS, countFlagged, keepKinds } from '#main/contract/checks';
import type { CheckKind, FlaggedPair } from '#main/contract/checks';
import type { Evaluation, TestSet } from '#main/contract/evaluation';
import { formatDuration, type Progress } from '#main/contract/jobs';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf, formatCount } from '#renderer/components/format.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import VirtualList from '#renderer/components/VirtualList.vue';
import FindingBadges from './FindingBadges.vue';
import { marksOf } from './findings.ts';

const { testSet, evaluations } = defineProps<{ testSet: TestSet; evaluations: Evaluation[] }>();

const { client, orpc } = useApi();
const { data: corpora } = useQuery(orpc.corpus.list.queryOptions());
const dictionaries = computed(() =>
  (corpora.value ?? [])
    .filter(({ kind }) => kind === 'dictionary')
    .map(({ name }) => ({ label: name, value: name })),
);
/** All of them until the user chooses. */
const termLists = ref<string[]>();

const flagged = shallowRef(new Map<string, FlaggedPair[]>());
const progress = shallowRef<Progress>();
const error = shallowRef<Error>();
watch(
  [() => testSet.id, () => evaluations.length, termLists, () => dictionaries.value.length],
  async (_now, _before, onCleanup) => {
    const stream = new AbortController();
    onCleanup(() => stream.abort());
    [flagged.value, progress.value, error.value] = [new Map(), undefined, undefined];
    try {
      const input = { id: testSet.id, termLists: termLists.value };
      for await (const stretch of await client.checks.testSet(input, { signal: stream.signal })) {
        if (stream.signal.aborted) return;
        const all = [...(flagged.value.get(stretch.system) ?? []), ...stretch.flagged];
        flagged.value = new Map(flagged.value).set(stretch.system, all);
        progress.value = stretch.progress;
      }
    } catch (failure) {
      if (!stream.signal.aborted) error.value = failure as Error;
    }
  },
  { immediate: true },
);

const COLUMNS = [undefined, ...CHECK_KINDS];
const counts = computed(() =>
  [...flagged.value].map(([system, pairs]) => ({
    system,
    cells: COLUMNS.map((kind) => ({
      kind,
      count: kind ? countFlagged(pairs, kind) : pairs.length,
    })),
  })),
);
const picked = shallowRef<{ system: string; kind?: CheckKind }>();
watch(termLists, () => (picked.value = undefined));
const chosen = computed(() => picked.value ?? { system: counts.value.at(0)?.system ?? '' });
const listed = computed(() => {
  const { system, kind } = chosen.value;
  return keepKinds(flagged.value.get(system) ?? [], kind ? [kind] : CHECK_KINDS);
});
</script>

<template>
  <div class="checks-panel">
    <section class="stack summary">
      <div class="row">
        <p class="muted">
          Of {{ countOf(testSet.size, 'sentence') }}, those that look wrong without a reference.
          Choose a count to read them.
        </p>
        <NSelect
          v-if="dictionaries.length"
          :value="termLists ?? dictionaries.map(({ value }) => value)"
          :options="dictionaries"
          class="lists"
          size="small"
          multiple
          placeholder="No term list"
          aria-label="Term lists"
          @update:value="termLists = $event"
        />
        <p v-else class="muted">To check terms, import a dictionary in Corpora.</p>
      </div>
      <ErrorNotice :error />
      <table v-if="counts.length" class="plain-table" aria-label="Findings by system">
        <thead>
          <tr>
            <th>System</th>
            <th v-for="kind in COLUMNS" :key="kind ?? 'any'" class="numeric">
              {{ kind ? CHECK_LABELS[kind] : 'Any' }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ system, cells } in counts" :key="system">
            <td>{{ system }}</td>
            <td v-for="{ kind, count } in cells" :key="kind ?? 'any'" class="numeric">
              <button
                :disabled="count === 0"
                :aria-pressed="chosen.system === system && chosen.kind === kind"
                @click="picked = { system, kind }"
              >
                {{ formatCount(count) }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <div v-if="progress?.fraction !== 1 && !error" class="row muted" role="status">
        <NSpin :size="14" />
        <span class="truncate">{{ progress?.stage ?? 'Learning from the corpora' }}</span>
        <span v-if="progress?.secondsLeft" class="numeric">
          {{ formatDuration(progress.secondsLeft) }} left
        </span>
      </div>
    </section>
    <p v-if="progress?.fraction === 1 && !listed.length" class="muted none">
      The checks found nothing in the output of {{ chosen.system }}.
    </p>
    <VirtualList :key="`${chosen.system} ${chosen.kind}`" :count="listed.length" :row-height="72">
      <template #default="{ index }">
        <article v-if="listed[index]">
          <span class="muted numeric">{{ formatCount(listed[index].number) }}</span>
          <SegmentText
            :text="listed[index].source"
            :lang="testSet.from"
            :marks="marksOf(listed[index].findings, 'source')"
          />
          <div>
            <SegmentText
              :text="listed[index].target"
              :lang="testSet.to"
              :marks="marksOf(listed[index].findings, 'target')"
            />
            <FindingBadges :findings="listed[index].findings" />
          </div>
        </article>
      </template>
    </VirtualList>
  </div>
</template>

<style scoped>
.checks-panel {
  display: flex;
  flex: 1;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}

.summary {
  flex: none;
  gap: 8px;
  max-height: 50%;
  padding: 16px var(--gutter);
  border-bottom: 1px solid var(--border);
  overflow: auto;
}

.row:first-child {
  justify-content: space-between;
}

.none {
  padding: 16px var(--gutter);
}

.lists {
  width: 260px;
}

th.numeric {
  width: 12%;
}

td {
  padding-block: 3px;
  vertical-align: middle;
}

tr:last-child td {
  border: 0;
}

button {
  margin-inline-end: -8px;
  padding: 2px 8px;
  border: 0;
  border-radius: 4px;
  background: none;
  color: var(--accent);
  font: inherit;
  font-weight: 600;
  cursor: pointer;
}

button:hover:enabled,
button[aria-pressed='true'] {
  background: var(--accent-soft);
}

button:disabled {
  color: var(--muted);
  font-weight: 400;
  cursor: default;
}

article {
  display: grid;
  grid-template-columns: 44px repeat(2, minmax(0, 1fr));
  align-items: baseline;
  gap: 16px;
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
