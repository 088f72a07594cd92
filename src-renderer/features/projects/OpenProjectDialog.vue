<script setup lang="ts">
import { useMutation } from '@tanstack/vue-query';
import { ref } from 'vue';
import type { ProjectInfo } from '#main/contract/projects';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FormField from '#renderer/components/FormField.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import FolderInput from './FolderInput.vue';
import { typedPath } from './typed-path';

const show = defineModel<boolean>('show', { required: true });
const emit = defineEmits<{ opened: [project: ProjectInfo] }>();

const folder = ref('');
const { mutate, error, isPending } = useMutation(
  useApi().orpc.projects.open.mutationOptions({
    meta: { inline: true },
    onSuccess: (project) => emit('opened', project),
  }),
);
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Open a project"
    submit-label="Open"
    :busy="isPending"
    :disabled="!folder.trim()"
    @submit="mutate({ folder: typedPath(folder) })"
  >
    <FormField label="Folder" hint="A browser cannot choose a folder, so type or paste its path.">
      <FolderInput v-model="folder" placeholder="The project’s folder" />
    </FormField>
    <ErrorNotice :error />
  </ModalDialog>
</template>
