<script setup lang="ts">
import { useMutation, useQuery } from '@tanstack/vue-query';
import { NInput } from 'naive-ui';
import { computed, ref } from 'vue';
import { itemName } from '#main/contract/fields';
import type { ProjectInfo } from '#main/contract/projects';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FormField from '#renderer/components/FormField.vue';
import LanguageSelect from '#renderer/components/LanguageSelect.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import FolderInput from './FolderInput.vue';
import { typedPath } from './typed-path';

const show = defineModel<boolean>('show', { required: true });
const emit = defineEmits<{ created: [project: ProjectInfo] }>();

const { orpc } = useApi();
const name = ref('');
const from = ref<string>();
const to = ref<string>();
const parent = ref('');
const { data: defaultParent } = useQuery(
  computed(() => orpc.projects.defaultFolder.queryOptions({ enabled: show.value })),
);
const { mutate, error, isPending } = useMutation(
  orpc.projects.create.mutationOptions({
    meta: { inline: true },
    onSuccess: (project) => emit('created', project),
  }),
);

const checkedName = computed(() => itemName.safeParse(name.value));
const nameProblem = computed(() => {
  const issue = checkedName.value.error?.issues[0];
  return name.value && issue ? `The name ${issue.message}.` : undefined;
});
const request = computed(() => {
  if (!checkedName.value.success || !from.value || !to.value) return undefined;
  const folder = `${typedPath(parent.value) || '.'}/${checkedName.value.data}`;
  return { folder, from: from.value, to: to.value };
});
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="New project"
    submit-label="Create project"
    :busy="isPending"
    :disabled="!request"
    @submit="request && mutate(request)"
  >
    <FormField label="Name" :problem="nameProblem">
      <NInput v-model:value="name" placeholder="Such as Nepali laws" />
    </FormField>
    <div class="languages">
      <FormField label="First language"><LanguageSelect v-model="from" /></FormField>
      <FormField label="Second language"><LanguageSelect v-model="to" /></FormField>
      <p class="muted">
        Models can translate either way. For a language that is not listed, type its BCP 47 tag,
        such as xsr or ku-Arab.
      </p>
    </div>
    <FormField label="Location" hint="The project gets a folder of its own in here.">
      <FolderInput v-model="parent" :placeholder="defaultParent ?? ''" />
    </FormField>
    <ErrorNotice :error />
  </ModalDialog>
</template>

<style scoped>
.languages {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 12px;
}

.languages > p {
  grid-column: span 2;
  font-size: 12px;
}
</style>
