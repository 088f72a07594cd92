<script setup lang="ts">
/** Each system's test against the baseline, in words and as an interval round no difference. */
import { computed } from 'vue';
import type { Leaderboard } from '#main/contract/evaluation';
import { CLEAR_DIFFERENCE, testFigures } from '#main/contract/evaluation-tables';
import { describeTest } from '#main/contract/metrics';
import { capitalise } from '#renderer/components/format.ts';

const { board } = defineProps<{ board: Leaderboard }>();

const tested = computed(() =>
  board.standings.flatMap(({ id, system, tests }) => {
    const test = tests[board.metric];
    return test ? { id, system, test } : [];
  }),
);
const place = computed(() => {
  const ends = [0, ...tested.value.flatMap(({ test }) => [test.difference, ...test.interval])];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  return (value: number): string => `${high > low ? 3 + (94 * (value - low)) / (high - low) : 50}%`;
});
</script>

<template>
  <section>
    <h2>Is the difference real?</h2>
    <p class="muted">
      A bar that reaches the baseline’s line could be chance. {{ CLEAR_DIFFERENCE }}
    </p>
    <table class="plain-table" aria-label="Significance">
      <tbody>
        <tr v-for="{ id, system, test } in tested" :key="id" :class="test.verdict">
          <td class="system truncate" :title="system">{{ system }}</td>
          <td class="verdict">
            {{ capitalise(describeTest(test, board.baseline.system, board.testSet.size)) }}
          </td>
          <td class="plot">
            <svg aria-hidden="true">
              <line class="zero" :x1="place(0)" :x2="place(0)" y1="0" y2="100%" />
              <line
                class="range"
                :x1="place(test.interval[0])"
                :x2="place(test.interval[1])"
                y1="50%"
                y2="50%"
              />
              <circle :cx="place(test.difference)" cy="50%" r="3.5" />
            </svg>
          </td>
          <td class="numeric muted figures">{{ testFigures(board.metric, test) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  margin-top: 6px;
  table-layout: fixed;
}

td {
  padding-block: 5px;
  vertical-align: middle;
}

.system {
  width: 15%;
  font-weight: 500;
}

.verdict {
  color: var(--tone, inherit);
  overflow-wrap: anywhere;
}

.better {
  --tone: var(--success);
}

.worse {
  --tone: var(--danger);
}

.figures {
  width: 270px;
  font-size: 12px;
}

.plot {
  position: relative;
  width: 18%;
}

svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: var(--tone, var(--muted));
}

.zero {
  stroke: var(--muted);
}

.range {
  opacity: 0.4;
  stroke: var(--tone, var(--muted));
  stroke-width: 4;
}
</style>
