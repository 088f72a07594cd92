<script setup lang="ts">
/** Changes how a test set is scored, for every system on it. */
import { useMutation } from '@tanstack/vue-query';
import { ref } from 'vue';
import type { TestSet } from '#main/contract/evaluation';
import { metricOptions, type MetricOptions } from '#main/contract/metrics';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';

const LABELS = {
  tokenize: 'Tokenizer',
  smoothMethod: 'Smoothing',
  smoothValue: 'Smoothing constant',
  terCaseSensitive: 'Case in TER',
};

const { testSet } = defineProps<{ testSet: TestSet }>();
const show = defineModel<boolean>('show', { required: true });

const options = ref<Partial<MetricOptions>>({ ...testSet.options });
const { mutate, error, isPending } = useMutation(
  useApi().orpc.evaluation.rescore.mutationOptions({
    meta: { inline: true },
    onSuccess: () => (show.value = false),
  }),
);
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Metric settings"
    submit-label="Score again"
    :busy="isPending"
    @submit="mutate({ testSetId: testSet.id, options })"
  >
    <p class="muted">Every system on this test set is scored again, so that they still compare.</p>
    <SchemaFields v-model="options" :schema="metricOptions" :labels="LABELS" />
    <ErrorNotice :error />
  </ModalDialog>
</template>
