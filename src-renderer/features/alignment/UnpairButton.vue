<script setup lang="ts">
import { Unlink } from '@lucide/vue';
import { useQueryClient } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { useRouter } from 'vue-router';
import type { DocumentPairSummary } from '#main/contract/alignment';
import { useApi } from '#renderer/api/context.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import { useAlignment } from './alignments.ts';

const LABEL = 'These documents do not belong together';

const { alignmentId, pair } = defineProps<{ alignmentId: number; pair: DocumentPairSummary }>();
const { client, orpc } = useApi();
const queries = useQueryClient();
const router = useRouter();
const confirm = useConfirm();
const { job } = useAlignment(() => alignmentId);

async function unpair(): Promise<void> {
  const title = `Part ${pair.names.source} from ${pair.names.target}?`;
  const text =
    'Both are listed as left over. Their links, and your corrections to them, are deleted.';
  if (!(await confirm({ title, text, action: 'Part them' }))) return;
  await client.alignment.unpair({ pair: pair.id });
  await router.replace({ name: 'alignment', params: { alignmentId } });
  await queries.invalidateQueries({ queryKey: orpc.alignment.key() });
}
</script>

<template>
  <NButton quaternary circle :title="LABEL" :aria-label="LABEL" :disabled="!!job" @click="unpair">
    <template #icon><Unlink /></template>
  </NButton>
</template>
