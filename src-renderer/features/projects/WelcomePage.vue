<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { ProjectInfo } from '#main/contract/projects';
import { useApi } from '#renderer/api/context.ts';
import ThemeSwitch from '#renderer/app/ThemeSwitch.vue';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { languagePair } from '#renderer/components/languages.ts';
import SampleButton from '#renderer/features/sample/SampleButton.vue';
import NewProjectDialog from './NewProjectDialog.vue';
import OpenProjectDialog from './OpenProjectDialog.vue';

const { client, orpc } = useApi();
const router = useRouter();
const { data: recent, error } = useQuery(
  orpc.projects.recent.queryOptions({ meta: { inline: true } }),
);
const creating = ref(false);
const opening = ref(false);

async function enter({ id }: ProjectInfo): Promise<void> {
  await router.push(`/p/${id}`);
}

async function open(folder: string): Promise<void> {
  await enter(await client.projects.open({ folder }));
}

async function browse(): Promise<void> {
  opening.value = !window.desktop;
  const folder = await window.desktop?.chooseFolder();
  if (folder) await open(folder);
}
</script>

<template>
  <main>
    <div class="welcome stack">
      <header>
        <img src="../../../resources/icons/yanta.svg" alt="" width="48" height="48" />
        <h1>Yanta</h1>
        <p class="muted">
          Build machine translation for your language from the texts you have. Everything stays on
          this computer.
        </p>
      </header>
      <ErrorNotice :error />
      <div class="row">
        <NButton type="primary" size="large" @click="creating = true">
          <template #icon><Plus /></template>
          New project
        </NButton>
        <NButton size="large" @click="browse">
          <template #icon><FolderOpen /></template>
          Open a project
        </NButton>
        <SampleButton />
      </div>
      <section v-if="recent?.length" aria-label="Recent projects">
        <h2 class="caption">Recent projects</h2>
        <div class="recent">
          <button v-for="project in recent" :key="project.id" @click="open(project.folder)">
            <strong class="truncate">{{ project.name }}</strong>
            <span>{{ languagePair(project) }}</span>
            <span class="folder muted truncate">{{ project.folder }}</span>
          </button>
        </div>
      </section>
      <ol v-else-if="recent">
        <li><strong>Import</strong> translation memories, parallel texts or documents.</li>
        <li><strong>Train</strong> a model in minutes, on an ordinary laptop.</li>
        <li><strong>Translate</strong> with it, and measure how good it is.</li>
      </ol>
    </div>
    <ThemeSwitch class="theme" />
    <NewProjectDialog v-model:show="creating" @created="enter" />
    <OpenProjectDialog v-model:show="opening" @opened="enter" />
  </main>
</template>

<style scoped>
main {
  display: grid;
  height: 100%;
  padding: 32px 24px 72px;
  overflow-y: auto;
  background: var(--background);
}

.welcome {
  gap: 28px;
  width: 560px;
  margin: auto;
}

h1 {
  margin: 6px 0 2px;
  font-size: 28px;
  font-weight: 600;
  letter-spacing: -0.01em;
}

header p {
  font-size: 15px;
}

.row {
  flex-wrap: wrap;
}

strong {
  color: var(--text);
  font-weight: 600;
}

.recent {
  max-height: 295px;
  margin-top: 6px;
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
}

.recent button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 16px;
  width: 100%;
  padding: 10px 14px;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}

.recent button + button {
  border-top: 1px solid var(--border);
}

.recent button:hover {
  background: var(--hover);
}

.folder {
  grid-column: span 2;
  font-size: 12px;
}

ol {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 24px;
  margin: 0;
  padding: 20px 0 0;
  border-top: 1px solid var(--border);
  color: var(--muted);
  list-style: none;
}

ol strong {
  display: block;
}

.theme {
  position: fixed;
  bottom: 10px;
  left: 8px;
}
</style>
