<script setup lang="ts">
/** The yield of every run so far, and the way to another. */
import { NButton } from 'naive-ui';
import { computed, ref } from 'vue';
import type { Alignment } from '#main/contract/alignment';
import type { Job } from '#main/contract/jobs';
import { formatCount } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';
import AlignAgainDialog from './AlignAgainDialog.vue';

const { alignment } = defineProps<{ alignment: Alignment; job?: Job }>();
const asking = ref(false);

const rounds = computed(() =>
  alignment.rounds.map((round, index, all) => {
    const gain = round.accepted - (all.slice(0, index).findLast(({ kept }) => kept)?.accepted ?? 0);
    const change = `${gain < 0 ? '−' : '+'}${formatCount(Math.abs(gain))}`;
    return { ...round, change: index === 0 ? '' : round.kept ? change : 'not kept' };
  }),
);
</script>

<template>
  <section class="card stack" aria-label="Yield">
    <h2>Yield</h2>
    <table aria-label="Rounds">
      <tbody>
        <tr v-for="({ evidence, accepted, kept, change }, index) in rounds" :key="index">
          <td :class="{ muted: !kept }">{{ evidence }}</td>
          <td class="numeric" :class="{ muted: !kept }">{{ formatCount(accepted) }}</td>
          <td class="numeric muted">{{ change || 'pairs' }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="rounds.length === 1 && !job" class="muted">
      A model trained on these pairs may find more of them.
    </p>
    <JobProgress v-if="job" :job cancel-label="Stop" />
    <footer v-else class="row"><NButton @click="asking = true">Align again</NButton></footer>
    <AlignAgainDialog v-model:show="asking" :name="alignment.name" />
  </section>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

td {
  padding: 1px 0;
  overflow-wrap: anywhere;
  vertical-align: top;
}

td.numeric {
  width: 0;
  padding-inline-start: 10px;
  text-align: end;
  white-space: nowrap;
}
</style>
