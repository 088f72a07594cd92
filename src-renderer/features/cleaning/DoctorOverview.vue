<script setup lang="ts">
/** What is wrong with a corpus and how much, in sentences. */
import { ChevronRight, Info } from '@lucide/vue';
import { computed } from 'vue';
import type { Diagnosis, RuleName } from '#main/contract/cleaning';
import { countPairs, type CorpusSummary } from '#main/contract/corpus';
import { formatCount, formatShare } from '#renderer/components/format.ts';
import LengthCard from './LengthCard.vue';
import { RULE_NOTES } from './rule-notes.ts';

const { corpus, diagnosis } = defineProps<{ corpus: CorpusSummary; diagnosis: Diagnosis }>();
defineEmits<{ open: [rule: RuleName] }>();

const findings = computed(() =>
  diagnosis.rules
    .map(({ rule }) => ({ rule, count: corpus.rules[rule] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count),
);
const doubted = computed(() => findings.value.reduce((sum, { count }) => sum + count, 0));
const allOff = computed(() => diagnosis.rules.every(({ threshold }) => threshold === 0));
/** Both histograms share an axis, which ends at a round number. */
const longest = computed(() => {
  const ends = diagnosis.lengths.map(({ histogram }) =>
    histogram.findLastIndex((count) => count > corpus.size / 2000),
  );
  return 10 * Math.ceil(Math.max(1, ...ends) / 10);
});
</script>

<template>
  <div class="overview stack">
    <header>
      <h2 v-if="allOff">No rule is in force</h2>
      <h2 v-else-if="doubted === 0">Nothing looks wrong</h2>
      <h2 v-else>
        {{ formatCount(doubted) }} of {{ countPairs(corpus.size, corpus.kind) }} ({{
          formatShare(doubted, corpus.size)
        }}) look wrong
      </h2>
      <p class="muted">
        <template v-if="allOff">Check the corpus again to apply the suggested thresholds.</template>
        <template v-else-if="doubted > 0">
          Training and export skip them<template v-if="corpus.counts.overruled"
            >, except the {{ formatCount(corpus.counts.overruled) }} that you kept</template
          >. Nothing is deleted.
        </template>
        <template v-else>Choose a rule to see the lowest scores, or to be stricter.</template>
      </p>
    </header>
    <p v-for="note in diagnosis.notes" :key="note" class="note row"><Info />{{ note }}</p>
    <ul v-if="findings.length > 0" aria-label="Findings">
      <li v-for="{ rule, count } in findings" :key="rule">
        <button @click="$emit('open', rule)">
          <span>
            <strong class="numeric">{{ countPairs(count, corpus.kind) }}</strong>
            {{ RULE_NOTES[rule].finding }}
          </span>
          <span class="bar"
            ><span :style="{ width: `${(100 * count) / findings[0].count}%` }"
          /></span>
          <span class="share muted numeric">{{ formatShare(count, corpus.size) }}</span>
          <ChevronRight class="muted" />
        </button>
      </li>
    </ul>
    <section class="lengths" aria-label="Lengths">
      <LengthCard
        v-for="lengths in diagnosis.lengths"
        :key="lengths.language"
        :lengths
        :longest
        :size="corpus.size"
      />
    </section>
  </div>
</template>

<style scoped>
.overview {
  padding: 16px var(--gutter);
  overflow-y: auto;
}

h2 {
  font-size: 16px;
}

.note {
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--warning-soft);
}

ul {
  margin: 0;
  padding: 0;
  border-top: 1px solid var(--border);
  list-style: none;
}

button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 140px 44px auto;
  align-items: center;
  gap: 12px;
  width: 100%;
  padding: 7px 4px;
  border: 0;
  border-bottom: 1px solid var(--border);
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}

button:hover {
  background: var(--hover);
}

strong {
  font-weight: 600;
}

.bar span {
  display: block;
  min-width: 2px;
  height: 6px;
  border-radius: 3px;
  background: var(--danger);
  opacity: 0.75;
}

.share {
  text-align: end;
}

.lengths {
  display: flex;
  gap: 16px;
}
</style>
