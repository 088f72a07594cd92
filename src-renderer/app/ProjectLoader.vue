<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { RouterLink } from 'vue-router';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import ProjectShell from './ProjectShell.vue';

const { orpc } = useApi();
const { data: project, error } = useQuery(
  orpc.projects.current.queryOptions({ staleTime: 'static', meta: { inline: true } }),
);
</script>

<template>
  <ProjectShell v-if="project" :project="project" />
  <EmptyState v-else-if="error" :icon="FolderOpen" title="The project could not be opened">
    {{ error.message }}
    <template #actions><RouterLink to="/">All projects</RouterLink></template>
  </EmptyState>
</template>
