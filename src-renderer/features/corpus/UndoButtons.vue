<script setup lang="ts">
/** Steps through a corpus's history, whichever tab made the changes. */
import { Redo2, Undo2 } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { useEventListener } from '@vueuse/core';
import { NButton, useMessage } from 'naive-ui';
import { computed } from 'vue';
import type { Corpus } from '#main/contract/corpus';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useChangeRunner } from './pair-changes.ts';
import { letterOf } from './pair-keys.ts';

const { corpus } = defineProps<{ corpus: Corpus }>();
const { client, orpc } = useApi();
const messages = useMessage();
const showError = useShowError();
const { busy, settle } = useChangeRunner();
const { data: history } = useQuery(
  computed(() => orpc.corpus.history.queryOptions({ input: { corpus: corpus.id } })),
);

const steps = computed(() => [
  { verb: 'Undo', icon: Undo2, change: history.value?.find(({ undone }) => !undone) },
  { verb: 'Redo', icon: Redo2, change: history.value?.findLast(({ undone }) => undone) },
]);
let told: { destroy(): void } | undefined;

async function undo(redo: boolean): Promise<void> {
  if (busy.value) return;
  const { label } = await settle(await client.corpus.undo({ corpus: corpus.id, redo }));
  told?.destroy();
  told = messages.info(`${redo ? 'Redid' : 'Undid'}: ${label}`);
}

useEventListener('keydown', (event) => {
  const letter = letterOf(event);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (letter !== 'Z' && letter !== 'Y'))
    return;
  // A text box has an undo of its own, and a dialog hides what would change.
  if ((event.target as Element).closest('input, textarea, [role=dialog]')) return;
  event.preventDefault();
  undo(event.shiftKey || letter === 'Y').catch(showError);
});
</script>

<template>
  <NButton
    v-for="{ verb, icon, change } in steps"
    :key="verb"
    quaternary
    circle
    :disabled="!change || busy"
    :aria-label="change ? `${verb}: ${change.label}` : verb"
    :title="change && `${verb}: ${change.label}`"
    @click="undo(verb === 'Redo')"
  >
    <template #icon><component :is="icon" /></template>
  </NButton>
</template>
