<script setup lang="ts">
import { useMutation } from '@tanstack/vue-query';
import { NSelect } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import type { Corpus } from '#main/contract/corpus';
import { evaluationRequest } from '#main/contract/evaluation';
import type { Direction } from '#main/contract/models';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FormField from '#renderer/components/FormField.vue';
import { languagePair } from '#renderer/components/languages.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';
import CorpusField from './CorpusField.vue';

const { models, suggestedModel } = defineProps<{
  models: (Direction & { name: string })[];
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

const settingsSchema = evaluationRequest.omit({ model: true, from: true, corpus: true });
const settings = ref({});
/** A place in `models`. */
const model = ref(0);
const corpus = ref<string>();
watch(
  show,
  (shown) => {
    if (!shown) return;
    reset();
    model.value = Math.max(
      0,
      models.findIndex(({ name }) => name === suggestedModel),
    );
  },
  { immediate: true },
);

const modelOptions = computed(() =>
  models.map((each, value) => ({ value, label: `${each.name} (${languagePair(each, '→')})` })),
);
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Score a model"
    submit-label="Translate and score"
    :busy="isPending"
    :disabled="!corpus"
    @submit="mutate({ ...settings, model: models[model].name, from: models[model].from, corpus })"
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
