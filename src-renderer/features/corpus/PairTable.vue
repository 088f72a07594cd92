<script setup lang="ts">
/** The pairs that a filter admits, to read, sort, edit and judge. It fills its parent's height. */
import { computed, ref, useId, useTemplateRef, watch } from 'vue';
import { countPairs } from '#main/contract/corpus';
import type {
  ChangeOutcome,
  Corpus,
  PairAction,
  PairFilter,
  TextPair,
} from '#main/contract/corpus';
import { useApi, useProject } from '#renderer/api/context.ts';
import { formatCount } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languageName, textDirection } from '#renderer/components/languages.ts';
import LongList from './LongList.vue';
import { followHistory, useChangeRunner } from './pair-changes.ts';
import { actionFor, letterOf, stepFor } from './pair-keys.ts';
import { usePairList } from './pair-list.ts';
import PairActions from './PairActions.vue';
import PairCell from './PairCell.vue';
import PairVerdict from './PairVerdict.vue';
import { useSelection } from './selection.ts';
import SortHeading from './SortHeading.vue';

type Side = keyof TextPair;

const { corpus, filter } = defineProps<{ corpus: Corpus; filter: PairFilter }>();
const { client } = useApi();
const { from, to } = useProject();
const id = useId();
const grid = useTemplateRef('grid');
const scroller = useTemplateRef('scroller');

const sides = computed((): Side[] => (corpus.kind === 'mono' ? ['source'] : ['source', 'target']));
const languages = computed(() => ({ source: corpus.language ?? from, target: to }));
const frozen = computed(() => corpus.role !== 'train');
const hasOrigins = computed(() => corpus.origins.length > 1);
const columns = computed(() => [
  `calc(${formatCount(corpus.size).length}ch + 38px)`,
  ...sides.value.map(() => 'minmax(0, 1fr)'),
  ...(hasOrigins.value ? ['130px'] : []),
  ...(filter.score ? ['64px'] : []),
  '140px',
]);

const sorting = ref<Pick<PairFilter, 'order' | 'descending'>>({});
watch(
  [() => filter.order, () => filter.descending],
  ([order, descending]) => (sorting.value = { order, descending }),
  { immediate: true },
);

const { cursor, runs, size, has, moveTo, extendTo, toggle, selectAll } = useSelection();
const lastSide: Side = corpus.kind === 'mono' ? 'source' : 'target';
const side = ref(lastSide);
/** The pair being edited, by its position in the corpus, which outlasts any list. */
const editing = ref<number>();
const originals = ref(false);

const pairs = usePairList(
  () => ({ corpus: corpus.id, filter: { ...filter, ...sorting.value } }),
  (sameFilter) => {
    moveTo(sameFilter ? Math.max(0, Math.min(cursor.value, total.value - 1)) : 0);
    if (!sameFilter) void scroller.value?.reveal(0, 'start');
  },
);
const { list, rowAt, show } = pairs;
const total = computed((): number => list.value?.total ?? 0);
const ownChanges = followHistory(() => corpus.id, pairs);
const { job, busy, settle } = useChangeRunner();
const canChange = computed(() => !frozen.value && !busy.value && total.value > 0);

function focus(): void {
  grid.value?.focus({ preventScroll: true });
}

function step(by: number, extend = false): void {
  (extend ? extendTo : moveTo)(Math.max(0, Math.min(total.value - 1, cursor.value + by)));
  void scroller.value?.reveal(cursor.value);
}

async function conclude(outcome: ChangeOutcome): Promise<void> {
  if ('change' in outcome) ownChanges.add(outcome.change.id);
  pairs.refresh();
  await settle(outcome);
}

async function act(action: PairAction): Promise<void> {
  if (!canChange.value || !list.value) return;
  const request = { corpus: corpus.id, action, snapshot: list.value.snapshot, rows: runs.value };
  if (size.value === 1 && (action === 'keep' || action === 'reject')) step(1);
  focus();
  const outcome = await client.corpus.act(request);
  await conclude(outcome);
}

function edit(): void {
  if (canChange.value) editing.value = rowAt(cursor.value)?.position;
}

async function finishEdit(edited: Side, text: string | null, toOtherSide: boolean): Promise<void> {
  const position = editing.value;
  if (position === undefined) return;
  if (toOtherSide && sides.value.length > 1) side.value = edited === 'source' ? 'target' : 'source';
  else editing.value = undefined;
  if (grid.value?.contains(document.activeElement)) focus();
  if (text === null) return;
  const change = await client.corpus.edit({ corpus: corpus.id, position, [edited]: text });
  await conclude({ change });
}

function press(index: number, event: MouseEvent): void {
  if (event.target instanceof HTMLTextAreaElement) return;
  if (event.shiftKey) event.preventDefault();
  focus();
  (event.shiftKey ? extendTo : event.ctrlKey || event.metaKey ? toggle : moveTo)(index);
}

async function onKey(event: KeyboardEvent): Promise<void> {
  if (event.target !== grid.value || event.altKey) return;
  const { key, shiftKey } = event;
  const [by, action] = [stepFor(event, scroller.value?.inView ?? 1), actionFor(event)];
  if (by !== undefined) step(by, shiftKey);
  else if (event.ctrlKey || event.metaKey) {
    if (letterOf(event) !== 'A') return;
    selectAll(total.value);
  } else if (key === 'ArrowLeft') side.value = 'source';
  else if (key === 'ArrowRight') side.value = lastSide;
  else if (key === 'Enter' || key === 'F2') edit();
  else if (key === 'Escape') moveTo(cursor.value);
  else if (letterOf(event) === 'O') originals.value = !originals.value;
  else if (!action) return;
  event.preventDefault();
  if (action && !event.ctrlKey && !event.metaKey) await act(action);
}

defineExpose({ focus });
</script>

<template>
  <div class="pair-table" :style="{ '--columns': columns.join(' ') }">
    <div
      ref="grid"
      class="grid"
      :class="{ several: size > 1 }"
      role="grid"
      aria-label="Pairs"
      aria-multiselectable="true"
      :aria-rowcount="total + 1"
      :aria-activedescendant="`${id}-${cursor}`"
      tabindex="0"
      @keydown="onKey"
    >
      <div class="line heading" role="row">
        <SortHeading v-model="sorting" order="position" class="number">No.</SortHeading>
        <div v-for="key in sides" :key role="columnheader" :dir="textDirection(languages[key])">
          <bdi>{{ languageName(languages[key]) }}</bdi>
        </div>
        <SortHeading v-if="hasOrigins" v-model="sorting" order="origin">From</SortHeading>
        <SortHeading v-if="filter.score" v-model="sorting" order="score">Score</SortHeading>
        <SortHeading v-model="sorting" order="verdict">Verdict</SortHeading>
      </div>
      <p v-if="list?.complete && total === 0" class="nothing muted">
        <slot name="empty">There are no such pairs.</slot>
      </p>
      <LongList ref="scroller" v-slot="{ index }" :count="total" @range="show" @focus="focus">
        <div
          v-for="(row, key) in [rowAt(index)]"
          :id="`${id}-${index}`"
          :key
          class="line"
          :class="{ cursor: index === cursor, unused: row?.status !== 'kept' }"
          role="row"
          :aria-rowindex="index + 2"
          :aria-selected="has(index)"
          @mousedown="press(index, $event)"
        >
          <template v-if="row">
            <div class="number fact" role="rowheader" :title="`${row.origin}, line ${row.line}`">
              {{ formatCount(row.position + 1) }}
            </div>
            <PairCell
              v-for="name in sides"
              :key="`${name} ${row.position}`"
              :class="{ chosen: name === side && !frozen }"
              :text="row[name]"
              :lang="languages[name]"
              :spans="row.marks[name]"
              :original="originals ? row.original?.[name] : undefined"
              :editing="editing === row.position && side === name"
              @click="side = name"
              @dblclick="edit"
              @done="(text, toOtherSide) => finishEdit(name, text, toOtherSide)"
            />
            <div v-if="hasOrigins" class="fact truncate" role="gridcell" :title="row.origin">
              <bdi>{{ row.origin }}</bdi>
            </div>
            <div v-if="filter.score" class="fact" role="gridcell">{{ row.score }}</div>
            <PairVerdict :row @original="originals = !originals" />
          </template>
        </div>
      </LongList>
    </div>
    <footer class="row">
      <span class="count muted numeric" role="status">
        <template v-if="size > 1">{{ formatCount(size) }} selected of </template>
        <template v-if="list">{{ countPairs(total, corpus.kind) }}</template>
        <template v-if="list && !list.complete"> so far</template>
      </span>
      <JobProgress v-if="busy" :job class="progress" />
      <span v-else-if="frozen" class="muted">Frozen, so that scores on it stay comparable</span>
      <PairActions v-else :corpus :disabled="!canChange" @act="act" @edit="edit" />
    </footer>
  </div>
</template>

<style scoped src="./pair-table.css" />
