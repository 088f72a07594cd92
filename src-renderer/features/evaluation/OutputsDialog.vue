<script setup lang="ts">
/** Takes other systems' translations of a corpus, a file for each, and scores them. */
import { X } from '@lucide/vue';
import { useMutation, useQuery } from '@tanstack/vue-query';
import { NButton, NInput, NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import type { Corpus } from '#main/contract/corpus';
import { nameSystems, systemName, type Evaluation, type TestSet } from '#main/contract/evaluation';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FileDrop from '#renderer/components/FileDrop.vue';
import FormField from '#renderer/components/FormField.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languageName } from '#renderer/components/languages.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import CorpusField from './CorpusField.vue';

const { testSet, done } = defineProps<{
  corpora: Corpus[];
  testSet?: TestSet;
  /** Not an event, since the dialog may be closed before the job ends. */
  done: (first: Evaluation) => Promise<void>;
}>();
const show = defineModel<boolean>('show', { required: true });

const { client, orpc, upload } = useApi();
const { run, job } = useJobRunner();
const showError = useShowError();
const { data: project } = useQuery(orpc.projects.current.queryOptions());
const languages = computed(() =>
  (project.value ? [project.value.to, project.value.from] : []).map((value) => ({
    value,
    label: languageName(value),
  })),
);

const corpus = ref<string>();
const to = ref<string | null>(null);
const chosen = ref<{ file: File; system: string }[]>([]);
const named = computed(() =>
  chosen.value.every(({ system }) => systemName.safeParse(system).success),
);

function add(files: File[]): void {
  const names = nameSystems(files.map(({ name }) => name));
  chosen.value.push(...files.map((file, at) => ({ file, system: names[at] })));
  reset();
}

async function importAll(): Promise<Evaluation[]> {
  const files: { path: string; system: string }[] = [];
  try {
    for (const { file, system } of chosen.value) files.push({ path: await upload(file), system });
    const request = { corpus: corpus.value, to: to.value ?? undefined, files };
    return await run<Evaluation[]>(() => client.evaluation.importOutputs(request));
  } finally {
    await client.exchange.discard({ paths: files.map(({ path }) => path) });
  }
}

const { mutate, reset, error, isPending } = useMutation({
  meta: { inline: true },
  mutationFn: importAll,
  onError: (failure) => show.value || showError(failure),
  async onSuccess([first]) {
    show.value = false;
    await done(first);
  },
});
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Import outputs"
    submit-label="Score"
    :width="600"
    :busy="isPending"
    :disabled="!chosen.length || !named"
    @submit="mutate()"
  >
    <div class="fields">
      <CorpusField
        v-model="corpus"
        :corpora
        :suggested="testSet?.name"
        hint="Export it to get the sentences to translate."
      />
      <FormField label="Language of the outputs">
        <NSelect v-model:value="to" :options="languages" placeholder="Automatic" clearable />
      </FormField>
    </div>
    <FileDrop label="Translations" multiple @files="add">
      A file for each system, with one line for each sentence of the corpus.
    </FileDrop>
    <ul v-if="chosen.length" aria-label="Files">
      <li v-for="(item, at) in chosen" :key="at">
        <span class="truncate muted" :title="item.file.name">{{ item.file.name }}</span>
        <NInput
          v-model:value="item.system"
          size="small"
          placeholder="The system’s name"
          :maxlength="100"
          :input-props="{ 'aria-label': `System of ${item.file.name}`, dir: 'auto' }"
        />
        <NButton
          quaternary
          size="small"
          :aria-label="`Leave out ${item.file.name}`"
          @click="chosen.splice(at, 1)"
        >
          <template #icon><X /></template>
        </NButton>
      </li>
    </ul>
    <JobProgress v-if="isPending && job" :job />
    <ErrorNotice :error />
  </ModalDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 16px;
}

ul {
  max-height: 200px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 220px auto;
  align-items: center;
  gap: 8px;
  padding: 2px 0;
}
</style>
