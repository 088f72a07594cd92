<script setup lang="ts">
/** Saves the comparison on screen in a format picked from a menu. */
import { FileOutput } from '@lucide/vue';
import { NButton, NDropdown } from 'naive-ui';
import { REPORT_FORMATS, type Leaderboard, type ReportFormat } from '#main/contract/evaluation';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import { comparisonOf } from './choices.ts';

const OPTIONS = Object.entries(REPORT_FORMATS).map(([key, { label }]) => ({ key, label }));

const { board } = defineProps<{ board: Leaderboard }>();
const { client, download } = useApi();
const { run, busy } = useJobRunner();
const showError = useShowError();

function save(format: ReportFormat): void {
  run<string>(() => client.evaluation.report({ ...comparisonOf(board), format }))
    .then(download)
    .catch(showError);
}
</script>

<template>
  <NDropdown
    :options="OPTIONS"
    trigger="click"
    placement="bottom-end"
    :disabled="busy"
    @select="save"
  >
    <NButton :loading="busy">
      <template #icon><FileOutput /></template>
      Report
    </NButton>
  </NDropdown>
</template>
