<script setup lang="ts">
/** Renames a corpus, changes its role or deletes it. */
import { Ellipsis } from '@lucide/vue';
import { useMutation, useQueryClient } from '@tanstack/vue-query';
import { NButton, NDropdown, NInput, NRadioButton, NRadioGroup } from 'naive-ui';
import { computed, reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import { countPairs, type Corpus, type CorpusRole } from '#main/contract/corpus';
import { itemName } from '#main/contract/fields';
import { useApi } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FormField from '#renderer/components/FormField.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import { ROLE_LABELS } from './labels.ts';

const ROLE_HINTS: Record<CorpusRole, string> = {
  train: 'Models learn from its kept pairs.',
  dev: 'Frozen. Training is checked against it, and never learns from its sentences.',
  test: 'Frozen. For scoring finished models; training never learns from its sentences.',
};
const OPTIONS = [
  { key: 'change', label: 'Rename or change role…' },
  { key: 'delete', label: 'Delete…' },
];

const { corpus } = defineProps<{ corpus: Corpus }>();
const { client, orpc } = useApi();
const queries = useQueryClient();
const router = useRouter();
const confirm = useConfirm();
const showError = useShowError();

const changing = ref(false);
const form = reactive({ name: '', role: corpus.role });
const problem = computed(() => itemName.safeParse(form.name).error?.issues[0].message);
const { mutate, reset, isPending, error } = useMutation(
  orpc.corpus.update.mutationOptions({
    meta: { inline: true },
    async onSuccess() {
      await queries.invalidateQueries();
      changing.value = false;
    },
  }),
);

async function remove(): Promise<void> {
  const sure = await confirm({
    title: `Delete ${corpus.name}?`,
    text: `This deletes ${countPairs(corpus.size, corpus.kind)} from the project, with every edit and verdict, and cannot be undone. The files you imported are not touched.`,
    action: 'Delete',
  });
  if (!sure) return;
  const { id } = corpus;
  await router.push({ name: 'corpora' });
  await client.corpus.remove({ corpus: id });
}

function choose(key: string): void {
  if (key === 'delete') return void remove().catch(showError);
  Object.assign(form, { name: corpus.name, role: corpus.role });
  reset();
  changing.value = true;
}
</script>

<template>
  <NDropdown trigger="click" placement="bottom-end" :options="OPTIONS" @select="choose">
    <NButton quaternary circle :aria-label="`More for ${corpus.name}`">
      <template #icon><Ellipsis /></template>
    </NButton>
  </NDropdown>
  <ModalDialog
    v-model:show="changing"
    title="Name and role"
    submit-label="Save"
    :busy="isPending"
    :disabled="problem !== undefined"
    @submit="mutate({ corpus: corpus.id, ...form })"
  >
    <FormField label="Name" :problem="problem && `The name ${problem}.`">
      <NInput v-model:value="form.name" placeholder="" />
    </FormField>
    <FormField label="Role" :hint="ROLE_HINTS[form.role]">
      <NRadioGroup v-model:value="form.role">
        <NRadioButton v-for="(label, value) in ROLE_LABELS" :key="value" :value :label />
      </NRadioGroup>
    </FormField>
    <ErrorNotice v-if="error" :error />
  </ModalDialog>
</template>
