<script setup lang="ts">
import { Lock, Stethoscope } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { useDebounceFn } from '@vueuse/core';
import { NButton } from 'naive-ui';
import { computed, ref } from 'vue';
import { RULE_LABELS, type RuleName, type Thresholds } from '#main/contract/cleaning';
import type { CorpusSummary } from '#main/contract/corpus';
import { useApi } from '#renderer/api/context.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { formatCount } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';
import DoctorOverview from './DoctorOverview.vue';
import RuleView from './RuleView.vue';

/** A run of arrow keys becomes one step of history. */
const SETTLE_MS = 400;

const { corpus } = defineProps<{ corpus: CorpusSummary }>();
const { client, orpc } = useApi();
const { run, job, busy } = useJobRunner();
const { data: diagnosis } = useQuery(
  computed(() => orpc.cleaning.diagnosis.queryOptions({ input: { corpus: corpus.id } })),
);

const shown = ref<RuleName | null>(null);
const rules = computed(() => diagnosis.value?.rules ?? []);
const current = computed(() => rules.value.find(({ rule }) => rule === shown.value));
/** Thresholds that have been moved and not yet stored. */
const moved = ref<Thresholds>({});

function thresholdsOf(some: typeof rules.value): Thresholds {
  return Object.fromEntries(some.map(({ rule, threshold }) => [rule, threshold]));
}

const settle = useDebounceFn(async (): Promise<void> => {
  if (busy.value) return void settle();
  const sent = moved.value;
  const thresholds = { ...thresholdsOf(rules.value), ...sent };
  try {
    await run(() => client.cleaning.clean({ corpus: corpus.id, thresholds, reuseScores: true }));
  } finally {
    if (moved.value === sent) moved.value = {};
  }
}, SETTLE_MS);

/** Scores afresh, and keeps the thresholds that the user chose. */
async function check(mend = false): Promise<void> {
  const inForce = rules.value.some(({ threshold }) => threshold > 0);
  const chosen = rules.value.filter((one) => inForce && one.threshold !== one.suggested);
  const thresholds = thresholdsOf(chosen);
  await run(() => client.cleaning.clean({ corpus: corpus.id, thresholds, mend }));
}
</script>

<template>
  <EmptyState v-if="corpus.role !== 'train'" :icon="Lock" title="This set stays as it is">
    It is a {{ corpus.role }} set, so dropping pairs from it would change every score on it. Clean a
    training corpus instead.
  </EmptyState>
  <EmptyState v-else-if="diagnosis === null" :icon="Stethoscope" title="See what is wrong with it">
    The doctor looks for repeats, junk, the wrong language and lines that do not match, and leaves
    them out of training. It deletes nothing, and you can overrule it.
    <template #actions>
      <JobProgress v-if="busy" :job class="first-check" />
      <NButton v-else type="primary" @click="check()">Check this corpus</NButton>
    </template>
  </EmptyState>
  <div v-else-if="diagnosis" class="doctor">
    <aside>
      <nav aria-label="Rules">
        <button :aria-current="!current" @click="shown = null">Overview</button>
        <button
          v-for="{ rule, threshold } in rules"
          :key="rule"
          :aria-current="rule === shown"
          :class="{ muted: !corpus.rules[rule] }"
          @click="shown = rule"
        >
          <span class="truncate">{{ RULE_LABELS[rule] }}</span>
          <span class="numeric">{{
            threshold ? formatCount(corpus.rules[rule] ?? 0) : 'off'
          }}</span>
        </button>
      </nav>
      <footer>
        <JobProgress v-if="busy" :job />
        <NButton v-else block title="Score the text as it is now" @click="check()">
          Check again
        </NButton>
      </footer>
    </aside>
    <section :aria-label="current ? RULE_LABELS[current.rule] : 'Overview'">
      <RuleView
        v-if="current"
        :key="current.rule"
        :model-value="moved[current.rule] ?? current.threshold"
        :corpus
        :diagnosis="current"
        :slips="diagnosis.slips"
        :busy
        :slip-count="diagnosis.slipCount"
        @update:model-value="moved = { ...moved, [current.rule]: $event }"
        @settle="settle"
        @mend="check(true)"
      />
      <DoctorOverview v-else :corpus :diagnosis @open="shown = $event" />
    </section>
  </div>
</template>

<style scoped>
.first-check {
  width: 360px;
  text-align: start;
}

.doctor {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 224px minmax(0, 1fr);
  min-height: 0;
}

aside,
section {
  display: flex;
  flex-direction: column;
}

aside {
  border-right: 1px solid var(--border);
}

nav {
  flex: 1;
  padding: 10px 12px;
  overflow-y: auto;
}

nav button {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  width: 100%;
  padding: 5px 12px;
  border: 0;
  border-radius: 6px;
  background: none;
  font: inherit;
  cursor: pointer;
}

nav button:not(.muted) {
  color: inherit;
}

nav button:first-child {
  margin-bottom: 8px;
  font-weight: 600;
}

nav button:hover {
  background: var(--hover);
}

nav button[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent-strong);
}

footer {
  padding: 8px 12px;
}
</style>
