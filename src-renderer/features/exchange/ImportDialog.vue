<script setup lang="ts">
import { FilePlus, Globe } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { NButton, NCheckbox, NInput, NSelect, NSpin, useMessage } from 'naive-ui';
import { computed, onScopeDispose, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { toFailure, type Failure } from '#main/contract/errors';
import { describeImport, type ImportResult, type ReadChoices } from '#main/contract/exchange';
import { useApi, useProject } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import FileDrop from '#renderer/components/FileDrop.vue';
import FormField from '#renderer/components/FormField.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import { countOf } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import type { ChosenFile } from './dropped-files.ts';
import { ROLE_OPTIONS, useImportDraft } from './import-draft.ts';
import ImportProblem from './ImportProblem.vue';
import SourceList from './SourceList.vue';
import SourceSample from './SourceSample.vue';

const show = defineModel<boolean>('show', { required: true });
defineEmits<{ browse: [] }>();

const { client } = useApi();
const { from, to } = useProject();
const router = useRouter();
const messages = useMessage();
const showError = useShowError();
const draft = useImportDraft();
const { run, job } = useJobRunner();
const busy = ref(false);
const failure = shallowRef<Failure>();
const selectedKey = ref('');
let gone = false;

const contents = [
  { value: 'pairs', label: 'Sentence pairs' },
  { value: 'dictionary', label: 'Dictionary or terms' },
  ...[from, to].map((tag) => ({ value: tag, label: `${languageName(tag)} only` })),
];
const selected = computed(
  () => draft.sources.find(({ key }) => key === selectedKey.value) ?? draft.sources.at(0),
);
const problem = computed(() => failure.value ?? draft.previewError ?? selected.value?.failure);

async function add(files: ChosenFile[]): Promise<void> {
  if (busy.value) return void messages.info('Drop them again once this import has ended.');
  failure.value = undefined;
  await draft.add(files);
}

function addFiles(files: Iterable<File>): Promise<void> {
  return add([...files].map((file) => ({ file, name: file.webkitRelativePath || file.name })));
}

function choose(choices: ReadChoices): void {
  if (selected.value) draft.choose(selected.value.key, choices);
  failure.value = undefined;
}

const picker = useFileDialog({ reset: true });
picker.onChange((files) => files?.length && addFiles(files).catch(showError));

/** `skipBad` is consent for the corpus that has just failed, not for those after it. */
async function submit(skipBad = false): Promise<void> {
  [busy.value, failure.value] = [true, undefined];
  try {
    for (const [index, request] of draft.requests.entries()) {
      const result = await run<ImportResult>(() =>
        client.exchange.import({ ...request, skipBad: skipBad && index === 0 }),
      );
      for (const key of request.only ?? []) draft.destinations[key].included = false;
      messages.success(describeImport(result));
    }
    show.value = false;
  } catch (error) {
    failure.value = toFailure(error);
    if (gone) showError(error);
    else if (failure.value.code !== 'CANCELLED') show.value = true;
  } finally {
    busy.value = false;
    if (gone) await draft.clear();
  }
}

async function align(source: string, target: string): Promise<void> {
  await draft.clear([source, target]);
  await router.push({ name: 'align', query: { source, target, lines: '1' } });
}

// The keyboard starts where the next step is.
const start = useTemplateRef<{ $el: HTMLElement }>('start');
const nameInput = useTemplateRef<{ focus(): void }>('nameInput');
watch([start, nameInput], async () => {
  // The dialog moves the focus itself as it opens.
  await new Promise(requestAnimationFrame);
  (nameInput.value ?? start.value?.$el.querySelector('input'))?.focus();
});
// An import that is under way goes on behind a closed dialog.
watch([show, busy], async () => {
  if (!show.value && !busy.value) await draft.clear();
});
watch(
  () => [draft.content, draft.combined, draft.requests.at(0)?.only].join(),
  () => (failure.value = undefined),
);
onScopeDispose(() => {
  gone = true;
  if (!busy.value) draft.clear().catch(() => {});
});
defineExpose({ add });
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Import text"
    :width="draft.files.length > 0 ? 900 : 560"
    :submit-label="draft.files.length > 0 ? 'Import' : undefined"
    :busy
    :disabled="draft.reading || draft.requests.length === 0 || Boolean(failure?.details?.good)"
    @submit="submit()"
  >
    <NSpin v-if="draft.files.length === 0" :show="draft.reading" content-class="stack">
      <FileDrop ref="start" label="Files" multiple @files="addFiles">
        Drop files or folders anywhere, or press to choose. You see a preview first.
      </FileDrop>
      <p class="muted">
        Two line-aligned files, TMX, XLIFF, Excel, CSV, TSV, JSONL, PO, MO or TBX; a zip of them; or
        text and documents in one language.
      </p>
      <div class="row">
        <NButton @click="picker.open({ directory: true })">Choose a folder</NButton>
        <NButton @click="$emit('browse')">
          <template #icon><Globe /></template>
          Find corpora on OPUS
        </NButton>
      </div>
    </NSpin>
    <template v-else>
      <div class="fields" :inert="busy">
        <template v-if="draft.combined">
          <FormField label="Name" class="name"
            ><NInput ref="nameInput" v-model:value="draft.whole.name" placeholder=""
          /></FormField>
          <FormField v-if="selected?.kind !== 'mono'" label="Use for">
            <NSelect v-model:value="draft.whole.role" :options="ROLE_OPTIONS" />
          </FormField>
        </template>
        <FormField label="Content">
          <NSelect v-model:value="draft.content" :options="contents" />
        </FormField>
        <NButton @click="picker.open({ directory: false })">
          <template #icon><FilePlus /></template>
          Add files
        </NButton>
        <NCheckbox v-if="draft.sources.length > 1" v-model:checked="draft.combined" class="combine">
          As one corpus
        </NCheckbox>
      </div>
      <NSpin :show="draft.reading" :delay="300" content-class="stack" :inert="busy">
        <SourceList
          v-if="draft.sources.length > 1"
          v-model:destinations="draft.destinations"
          :sources="draft.sources"
          :selected="selected?.key"
          :separate="!draft.combined"
          @select="selectedKey = $event"
        />
        <p
          v-if="draft.ignored.length > 0"
          class="muted caption truncate"
          :title="draft.ignored.join('\n')"
        >
          Passing over {{ countOf(draft.ignored.length, 'other file') }}:
          {{ draft.ignored.slice(0, 10).join(', ') }}
        </p>
        <SourceSample
          v-if="selected"
          :key="selected.key"
          :source="selected"
          :compact="draft.sources.length > 1 || Boolean(problem)"
          @choose="choose"
        />
      </NSpin>
      <ImportProblem
        :failure="problem"
        @take-good="submit(true)"
        @align="align"
        @mono="draft.content = $event"
        @encoding="choose({ encoding: $event })"
      />
      <JobProgress :job />
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  display: flex;
  align-items: end;
  gap: 12px;
}

.fields > .form-field {
  flex: 0 1 180px;
}

.fields > .name {
  flex: 1 1 200px;
}

.combine {
  flex: none;
  margin: 0 0 5px auto;
}
</style>
