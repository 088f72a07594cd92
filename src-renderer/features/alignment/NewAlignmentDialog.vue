<script setup lang="ts">
import { NButton, NCheckbox, NInput } from 'naive-ui';
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Alignment } from '#main/contract/alignment';
import { toFailure, type Failure } from '#main/contract/errors';
import { itemName } from '#main/contract/fields';
import { bySide, SIDES } from '#main/contract/links';
import { useApi, useProject } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FileDrop from '#renderer/components/FileDrop.vue';
import FormField from '#renderer/components/FormField.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languageName } from '#renderer/components/languages.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import FolderInput from '#renderer/features/projects/FolderInput.vue';
import { suggestName, type ChosenDocument } from './chosen-documents.ts';
import DocumentChoosers from './DocumentChoosers.vue';

const show = defineModel<boolean>('show', { required: true });
const { client, upload } = useApi();
const { from, to } = useProject();
const { query } = useRoute();
const router = useRouter();
const showError = useShowError();
const { run, job, busy } = useJobRunner();

// The import dialog sends files of unequal length here.
const chosen = shallowRef(
  bySide((side): ChosenDocument[] => {
    const path = query[side];
    return typeof path === 'string' ? [{ path, name: path.replace(/^.*[\\/]/, '') }] : [];
  }),
);
const lines = ref(Boolean(query.lines));
if (chosen.value.source.length > 0) {
  show.value = true;
  void router.replace({ query: {} });
}

const typedName = ref<string>();
const name = computed(() => typedName.value ?? suggestName(chosen.value.source));
const problem = computed(() => itemName.safeParse(name.value).error?.issues[0].message);
const isComplete = computed(() => SIDES.every((side) => chosen.value[side].length > 0));
const isOnePair = computed(() => SIDES.every((side) => chosen.value[side].length === 1));
const translation = shallowRef<File>();
const encoder = ref('');
const failure = shallowRef<Failure>();
const isOverridable = computed(() => (failure.value?.details?.verdict ?? 'empty') !== 'empty');
watch(chosen, () => (failure.value = translation.value = undefined));

let gone = false;
onScopeDispose(() => (gone = true));

async function submit(anyway = false): Promise<void> {
  failure.value = undefined;
  const uploads: string[] = [];
  const send = async (file: File): Promise<string> => uploads[uploads.push(await upload(file)) - 1];
  try {
    const { id } = await run<Alignment>(async () => {
      const documents = bySide((): { name: string; path: string }[] => []);
      for (const side of SIDES) {
        for (const one of chosen.value[side]) {
          const path = 'path' in one ? one.path : await send(one.file);
          documents[side].push({ name: one.name, path });
        }
      }
      return client.alignment.start({
        name: name.value,
        documents,
        lines: lines.value,
        translation: translation.value && (await send(translation.value)),
        encoder: encoder.value.trim() || undefined,
        anyway,
      });
    });
    if (!gone) await router.push({ name: 'alignment', params: { alignmentId: id } });
  } catch (error) {
    failure.value = toFailure(error);
    if (gone || !show.value) showError(error);
  } finally {
    await client.exchange.discard({ paths: uploads });
  }
}
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Align documents"
    submit-label="Align"
    :width="680"
    :busy
    :disabled="!isComplete || problem !== undefined"
    @submit="submit()"
  >
    <div class="stack" :inert="busy">
      <p class="muted">
        DOCX, PDF, HTML, Markdown, plain text or subtitles. Documents are paired by what they say,
        so their names do not matter.
      </p>
      <DocumentChoosers v-model="chosen" />
      <FormField label="Name" :problem="isComplete && problem ? `The name ${problem}.` : undefined">
        <NInput :value="name" placeholder="" @update:value="typedName = $event" />
      </FormField>
      <NCheckbox v-model:checked="lines">Each line is one sentence already</NCheckbox>
      <details v-if="isOnePair">
        <summary class="muted">Add a machine translation as evidence</summary>
        <div v-if="translation" class="row">
          <bdi class="truncate">{{ translation.name }}</bdi>
          <NButton size="small" quaternary @click="translation = undefined">Remove</NButton>
        </div>
        <FileDrop v-else label="Machine translation" @files="translation = $event[0]">
          Press to choose a text file in {{ languageName(to) }}, with one line for each
          {{ languageName(from) }} sentence.
        </FileDrop>
      </details>
      <details>
        <summary class="muted">Add a sentence encoder as evidence</summary>
        <FormField
          label="Encoder's folder"
          hint="A multilingual model such as LaBSE. It helps with documents of a page or two, if it knows both languages."
        >
          <FolderInput v-model="encoder" placeholder="" />
        </FormField>
      </details>
    </div>
    <ErrorNotice :error="failure">
      <template v-if="isOverridable" #default>
        <NButton size="small" @click="submit(true)">Open them for review anyway</NButton>
      </template>
    </ErrorNotice>
    <JobProgress :job />
  </ModalDialog>
</template>

<style scoped>
details > :last-child {
  margin-top: 8px;
}

summary {
  cursor: pointer;
}
</style>
