<script setup lang="ts">
import { useMutation } from '@tanstack/vue-query';
import { NSelect } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import type { Corpus } from '#main/contract/corpus';
import { evaluationRequest } from '#main/contract/evaluation';
import type { Model } from '#main/contract/training';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FormField from '#renderer/components/FormField.vue';
import { languagePair } from '#renderer/components/languages.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';
import CorpusField from './CorpusField.vue';

const { models, suggestedModel } = defineProps<{
  models: Model[];
  corpora: Corpus[];
  suggestedModel?: string;
  suggestedCorpus?: string;
}>();
const show = defineModel<boolean>('show', { required: true });
const emit = defineEmits<{ started: [jobId: number] }>();

const { orpc } = useApi();
const { mutate, reset, error, isPending } = useMutation(
  orpc.evaluation.start.mutationOptions({
    meta: { inline: true },
    onSuccess: ({ jobId }) => emit('started', jobId),
  }),
);

const settingsSchema = evaluationRequest.omit({ model: true, corpus: true });
const settings = ref({});
const model = ref<string>();
const corpus = ref<string>();
watch(
  show,
  (shown) => {
    if (!shown) return;
    reset();
    model.value = (models.find(({ name }) => name === suggestedModel) ?? models.at(0))?.name;
  },
  { immediate: true },
);

const modelOptions = computed(() =>
  models.map((each) => ({ value: each.name, label: `${each.name} (${languagePair(each, '→')})` })),
);
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Score a model"
    submit-label="Translate and score"
    :busy="isPending"
    :disabled="!model || !corpus"
    @submit="model && mutate({ ...settings, model, corpus })"
  >
    <FormField label="Model"><NSelect v-model:value="model" :options="modelOptions" /></FormField>
    <CorpusField
      v-model="corpus"
      :corpora
      :suggested="suggestedCorpus"
      hint="The model translates it, and is scored against its other side."
    />
    <details>
      <summary class="muted">Settings</summary>
      <SchemaFields v-model="settings" :schema="settingsSchema" />
    </details>
    <ErrorNotice :error />
  </ModalDialog>
</template>

<style scoped>
summary {
  cursor: pointer;
}

[open] summary {
  margin-bottom: 12px;
}
</style>
