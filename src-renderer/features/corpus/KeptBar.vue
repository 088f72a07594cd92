<script setup lang="ts">
/** What has become of a corpus's pairs, as one bar. */
import { computed } from 'vue';
import { PAIR_STATUSES, type CorpusSummary } from '#main/contract/corpus';
import { formatCount } from '#renderer/components/format.ts';
import { VERDICT_LABELS } from './labels.ts';

const { counts } = defineProps<Pick<CorpusSummary, 'counts'>>();
const present = computed(() => PAIR_STATUSES.filter((status) => counts[status] > 0));
const label = computed(() =>
  present.value.map((key) => `${VERDICT_LABELS[key]}: ${formatCount(counts[key])}`).join('\n'),
);
</script>

<template>
  <div class="kept-bar" role="img" :aria-label="label" :title="label">
    <span
      v-for="status in present"
      :key="status"
      :class="status"
      :style="{ flex: counts[status] }"
    />
  </div>
</template>

<style scoped>
.kept-bar {
  display: flex;
  gap: 1px;
  height: 6px;
  border-radius: 3px;
  overflow: hidden;
}

span {
  min-width: 2px;
  background: var(--border-strong);
}

.kept {
  background: var(--accent);
}

.dropped {
  background: var(--warning);
}

.rejected {
  background: var(--danger);
}
</style>
