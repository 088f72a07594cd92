<script setup lang="ts">
import {
  ChevronsUpDown,
  ClipboardCheck,
  Columns2,
  GraduationCap,
  Languages,
  LibraryBig,
} from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useProject } from '#renderer/api/context.ts';
import { languagePair } from '#renderer/components/languages.ts';
import { onShortcut, shortcutLabel } from '#renderer/components/shortcuts.ts';
import JobsTray from '#renderer/features/jobs/JobsTray.vue';
import ThemeSwitch from './ThemeSwitch.vue';

const project = useProject();
const route = useRoute();
const router = useRouter();

const sections = [
  { path: 'corpora', label: 'Corpora', icon: LibraryBig },
  { path: 'align', label: 'Align', icon: Columns2 },
  { path: 'train', label: 'Train', icon: GraduationCap },
  { path: 'translate', label: 'Translate', icon: Languages },
  { path: 'review', label: 'Review', icon: ClipboardCheck },
].map((section, index) => ({
  ...section,
  to: `/p/${project.id}/${section.path}`,
  key: String(index + 1),
}));
const current = computed(() => route.path.split('/')[3]);

for (const { key, to } of sections) onShortcut(`Digit${key}`, () => router.push(to));
</script>

<template>
  <aside>
    <RouterLink to="/" class="project" :title="project.folder" aria-label="Switch project">
      <strong class="truncate">{{ project.name }}</strong>
      <ChevronsUpDown class="muted" />
      <span class="caption">{{ languagePair(project) }}</span>
    </RouterLink>
    <nav aria-label="Sections">
      <RouterLink
        v-for="{ path, label, icon, to, key } in sections"
        :key="path"
        :to="to"
        :aria-current="path === current ? 'page' : undefined"
        :aria-keyshortcuts="`Control+${key}`"
      >
        <component :is="icon" />
        {{ label }}
        <span class="keys" aria-hidden="true">{{ shortcutLabel(key) }}</span>
      </RouterLink>
    </nav>
    <JobsTray />
    <ThemeSwitch />
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 6px 8px 10px;
  border-right: 1px solid var(--border);
  background: var(--background);
}

a {
  border-radius: 6px;
  color: inherit;
}

a:hover {
  background: var(--hover);
}

.project {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 4px 10px;
}

.project strong {
  font-size: 14px;
  font-weight: 600;
}

.project .lucide {
  width: 14px;
}

.project .caption {
  grid-column: span 2;
}

nav {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
}

nav a {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 32px;
  padding: 0 10px;
  font-weight: 500;
}

nav a[aria-current] {
  background: var(--accent-soft);
  color: var(--accent-strong);
}

.keys {
  margin-left: auto;
  color: var(--muted);
  font-size: 11px;
  font-weight: 400;
  visibility: hidden;
}

nav:hover .keys,
nav:has(:focus-visible) .keys {
  visibility: visible;
}
</style>
