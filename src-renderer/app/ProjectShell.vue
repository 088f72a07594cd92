<script setup lang="ts">
import { useTitle } from '@vueuse/core';
import { provide } from 'vue';
import { RouterView } from 'vue-router';
import type { ProjectInfo } from '#main/contract/projects';
import { PROJECT } from '#renderer/api/context.ts';
import { provideJobs } from '#renderer/api/jobs.ts';
import SideBar from './SideBar.vue';

const { project } = defineProps<{ project: ProjectInfo }>();

provide(PROJECT, project);
const { disconnection } = provideJobs();
useTitle(`${project.name} – Yanta`);
</script>

<template>
  <div class="shell">
    <SideBar />
    <main>
      <p v-if="disconnection" class="disconnected" role="alert">{{ disconnection.message }}</p>
      <RouterView v-slot="{ Component }">
        <KeepAlive include="TranslatePage"><component :is="Component" /></KeepAlive>
      </RouterView>
    </main>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: minmax(0, 1fr) / 184px minmax(0, 1fr);
  height: 100%;
}

main {
  display: flex;
  flex-direction: column;
}

.disconnected {
  padding: 8px var(--gutter);
  background: var(--warning-soft);
}
</style>
