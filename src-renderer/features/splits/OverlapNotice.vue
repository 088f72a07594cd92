<script setup lang="ts">
/** Says how much of the training text shares a sentence with a dev or test set. */
import { ShieldCheck } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed, shallowRef, watch } from 'vue';
import type { CorpusSummary } from '#main/contract/corpus';
import type { Overlap } from '#main/contract/splits';
import { useApi } from '#renderer/api/context.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import { countOf, formatCount } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';

const { corpora } = defineProps<{ corpora: CorpusSummary[] }>();
const { client, orpc } = useApi();
const runner = useJobRunner();
const { job, busy } = runner;
const { data: quick } = useQuery(orpc.splits.overlap.queryOptions());
/** What a job found in a project too large to count unasked. */
const counted = shallowRef<Overlap[]>();
const found = computed(() => (quick.value ?? counted.value)?.filter(({ pairs }) => pairs > 0));

watch(
  () => corpora,
  () => (counted.value = undefined),
);

async function count(): Promise<void> {
  counted.value = await runner.run<Overlap[]>(() => client.splits.countOverlap());
}

function describeSets({ sets }: Overlap): string {
  return Object.entries(sets)
    .map(([set, pairs]) => `${formatCount(pairs)} with ${set}`)
    .join(', ');
}
</script>

<template>
  <section v-if="quick !== undefined" class="overlap" aria-label="Overlap">
    <ShieldCheck />
    <p v-if="found?.length === 0">No kept training pair shares a sentence with these sets.</p>
    <div v-else>
      <p>Training leaves out every pair that shares a sentence with one of these sets.</p>
      <p v-for="overlap in found" :key="overlap.corpus" class="muted">
        {{ countOf(overlap.pairs, 'pair') }} of <bdi>{{ overlap.corpus }}</bdi>:
        {{ describeSets(overlap) }}
      </p>
      <JobProgress :job />
    </div>
    <NButton v-if="!found && !busy" size="small" @click="count">Count them</NButton>
  </section>
</template>

<style scoped>
.overlap {
  display: flex;
  align-items: start;
  gap: 10px;
  padding: 0 10px;
}

.lucide {
  margin-top: 2px;
  color: var(--accent);
}
</style>
