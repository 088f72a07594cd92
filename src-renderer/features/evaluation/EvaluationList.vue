<script setup lang="ts">
import { Info, Trash2 } from '@lucide/vue';
import { useQueryClient } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { RouterLink } from 'vue-router';
import { CAVEATS, type Evaluation } from '#main/contract/evaluation';
import { METRIC_LABELS } from '#main/contract/metrics';
import { useApi } from '#renderer/api/context.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import { formatCount, formatMoment } from '#renderer/components/format.ts';
import { languagePair } from '#renderer/components/languages.ts';

defineProps<{ evaluations: Evaluation[] }>();

const { client, orpc } = useApi();
const queries = useQueryClient();
const confirm = useConfirm();

async function remove({ id, system, corpus }: Evaluation): Promise<void> {
  const text = `The translations and scores of ${system} on ${corpus} go. The model and the corpus stay.`;
  if (!(await confirm({ title: 'Remove these scores?', text, action: 'Remove' }))) return;
  await client.evaluation.remove({ id });
  await queries.invalidateQueries({ queryKey: orpc.evaluation.key() });
}
</script>

<template>
  <table class="plain-table" aria-label="Evaluations">
    <thead>
      <tr>
        <th>Model</th>
        <th>Direction</th>
        <th>Corpus</th>
        <th class="numeric">Pairs</th>
        <th v-for="label in METRIC_LABELS" :key="label" class="numeric">{{ label }}</th>
        <th class="numeric">Scored</th>
        <th aria-label="Actions" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="evaluation in evaluations" :key="evaluation.id">
        <td>
          <RouterLink :to="{ name: 'evaluation', params: { evaluationId: evaluation.id } }">
            {{ evaluation.system }}
          </RouterLink>
        </td>
        <td>{{ languagePair(evaluation, '→') }}</td>
        <td>
          <span class="row">
            {{ evaluation.corpus }}
            <span
              v-if="evaluation.caveat"
              class="row muted above"
              :title="CAVEATS[evaluation.caveat]"
            >
              <Info />
            </span>
          </span>
        </td>
        <td class="numeric">{{ formatCount(evaluation.size) }}</td>
        <td v-for="(_, name) in METRIC_LABELS" :key="name" class="numeric">
          <strong class="above" :title="evaluation.scores[name]?.signature">
            {{ evaluation.scores[name]?.score.toFixed(1) }}
          </strong>
        </td>
        <td class="numeric muted">{{ formatMoment(evaluation.createdAt) }}</td>
        <td class="numeric">
          <NButton
            quaternary
            size="small"
            :aria-label="`Remove ${evaluation.system} on ${evaluation.corpus}`"
            @click="remove(evaluation)"
          >
            <template #icon><Trash2 /></template>
          </NButton>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
tr {
  position: relative;
}

tbody tr:hover {
  background: var(--hover);
}

td {
  vertical-align: middle;
}

a,
strong {
  font-weight: 600;
}

/* The link covers its row, except for what stands above it. */
a::after {
  position: absolute;
  inset: 0;
  content: '';
}

.above {
  position: relative;
}
</style>
