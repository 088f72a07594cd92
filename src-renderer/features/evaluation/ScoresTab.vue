<script setup lang="ts">
import { Info, Trash2 } from '@lucide/vue';
import { useQueryClient } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { ref } from 'vue';
import { CAVEATS, type Evaluation, type Leaderboard } from '#main/contract/evaluation';
import { METRIC_LABELS, METRIC_MEANINGS, type MetricName } from '#main/contract/metrics';
import { useApi } from '#renderer/api/context.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import ScoreTable from './ScoreTable.vue';
import SettingsDialog from './SettingsDialog.vue';
import VerdictList from './VerdictList.vue';

defineProps<{ board: Leaderboard }>();
const metric = defineModel<MetricName>('metric', { required: true });

const { client, orpc } = useApi();
const queries = useQueryClient();
const confirm = useConfirm();
const changing = ref(false);

async function remove({ id, system, corpus, model }: Evaluation): Promise<void> {
  const text = `The translations and scores of ${system} on ${corpus} go. The ${model ? 'model' : 'imported file'} and the corpus stay.`;
  if (!(await confirm({ title: 'Remove these scores?', text, action: 'Remove' }))) return;
  await client.evaluation.remove({ id });
  await queries.invalidateQueries({ queryKey: orpc.evaluation.key() });
}
</script>

<template>
  <div class="tab-body stack">
    <section aria-label="Scores">
      <ScoreTable v-model:metric="metric" :systems="board.standings" aria-label="Leaderboard">
        <template #actions="{ evaluation }">
          <NButton
            quaternary
            size="small"
            :aria-label="`Remove ${evaluation.system}`"
            @click="remove(evaluation)"
          >
            <template #icon><Trash2 class="muted" /></template>
          </NButton>
        </template>
      </ScoreTable>
      <template v-for="{ id, system, caveat } in board.standings" :key="id">
        <p v-if="caveat" class="caveat row"><Info />{{ system }}: {{ CAVEATS[caveat] }}</p>
      </template>
    </section>
    <VerdictList v-if="board.standings.length > 1" :board />
    <section aria-label="Metrics">
      <header class="row">
        <h2>The metrics, and their signatures to quote</h2>
        <NButton size="small" @click="changing = true">Metric settings</NButton>
      </header>
      <p class="muted">
        ± is how far a score might move on other sentences of this kind (a 95% confidence interval).
      </p>
      <dl>
        <template v-for="(label, name) in METRIC_LABELS" :key="name">
          <dt>{{ label }}</dt>
          <dd>{{ METRIC_MEANINGS[name] }}</dd>
          <dd class="muted">
            <code>{{ board.baseline.scores[name]?.signature }}</code>
          </dd>
        </template>
      </dl>
    </section>
    <SettingsDialog v-if="changing" v-model:show="changing" :test-set="board.testSet" />
  </div>
</template>

<style scoped>
.stack {
  gap: 24px;
}

.caveat {
  margin: 8px 10px 0;
  color: var(--warning);
}

header {
  justify-content: space-between;
}

dl {
  display: grid;
  grid-template-columns: auto auto minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 20px;
  margin-top: 10px;
}

dt {
  font-weight: 500;
}

code {
  font-size: 11px;
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
