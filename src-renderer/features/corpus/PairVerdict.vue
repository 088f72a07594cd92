<script setup lang="ts">
import type { PairRow } from '#main/contract/corpus';
import { ruleLabel, VERDICT_LABELS } from './labels.ts';

defineProps<{ row: PairRow }>();
defineEmits<{ original: [] }>();
</script>

<template>
  <div class="pair-verdict" role="gridcell">
    <span v-if="row.status === 'dropped'" class="chip dropped" :title="VERDICT_LABELS.dropped">
      {{ ruleLabel(row.rule!) }}
    </span>
    <span
      v-else-if="row.verdict"
      class="chip"
      :class="row.status"
      :title="row.rule ? `The rules say: ${ruleLabel(row.rule)}` : undefined"
    >
      {{ VERDICT_LABELS[row.status] }}
    </span>
    <button
      v-if="row.original"
      class="chip"
      tabindex="-1"
      title="Show the imported text (O)"
      @click="$emit('original')"
    >
      {{ row.edited ? 'Edited' : 'Normalised' }}
    </button>
  </div>
</template>

<style scoped>
.pair-verdict {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 4px;
  padding: 8px 10px;
}

.chip {
  padding: 1px 7px;
  border: 0;
  border-radius: 10px;
  background: var(--hover);
  color: var(--muted);
  font: 500 11.5px / 18px var(--font);
}

button {
  cursor: pointer;
}

.kept {
  background: var(--success-soft);
  color: var(--success);
}

.dropped {
  background: var(--warning-soft);
  color: var(--warning);
}

.rejected {
  background: var(--danger-soft);
  color: var(--danger);
}
</style>
