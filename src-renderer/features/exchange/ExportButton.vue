<script setup lang="ts">
/** Saves a corpus's kept pairs in a format picked from a menu. */
import { FileOutput } from '@lucide/vue';
import { NButton, NDropdown, useMessage } from 'naive-ui';
import { computed } from 'vue';
import type { Corpus } from '#main/contract/corpus';
import {
  exportFormat,
  FORMATS,
  type ExportFormat,
  type ExportResult,
} from '#main/contract/exchange';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';

const NOTE_MS = 10_000;

const { corpus } = defineProps<{ corpus: Corpus }>();
const { client, download } = useApi();
const { run, busy } = useJobRunner();
const messages = useMessage();
const showError = useShowError();

const options = computed(() =>
  exportFormat.options
    .filter((format) => (corpus.kind === 'mono' ? FORMATS[format].mono : format !== 'text'))
    .map((key) => ({ key, label: FORMATS[key].label })),
);

async function save(format: ExportFormat): Promise<void> {
  const { files, notes } = await run<ExportResult>(() =>
    client.exchange.export({ name: corpus.name, format }),
  );
  await download(files[0]);
  for (const note of notes) messages.info(note, { duration: NOTE_MS });
}

function choose(format: ExportFormat): void {
  save(format).catch(showError);
}
</script>

<template>
  <NDropdown :options trigger="click" placement="bottom-end" :disabled="busy" @select="choose">
    <NButton :loading="busy">
      <template #icon><FileOutput /></template>
      Export
    </NButton>
  </NDropdown>
</template>
