<script setup lang="ts">
/** The documents of each language: chosen, or dropped as files or folders. */
import { ArrowLeftRight } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { NButton } from 'naive-ui';
import { SIDES, type Side, type Sides } from '#main/contract/links';
import { useProject } from '#renderer/api/context.ts';
import { useShowError } from '#renderer/api/errors.ts';
import FileDrop from '#renderer/components/FileDrop.vue';
import { countOf } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import { useWindowDrop } from '#renderer/features/exchange/dropped-files.ts';
import type { ChosenDocument } from './chosen-documents.ts';

const NAMES_SHOWN = 200;

const chosen = defineModel<Sides<ChosenDocument[]>>({ required: true });
const { from, to } = useProject();
const languages = { source: languageName(from), target: languageName(to) };
const showError = useShowError();
/** Where a dropped or chosen folder goes. */
let receiver: Side = 'source';

function set(side: Side, documents: ChosenDocument[]): void {
  chosen.value = { ...chosen.value, [side]: documents };
  receiver = side === 'source' && documents.length > 0 ? 'target' : 'source';
}

function add(side: Side, documents: ChosenDocument[]): void {
  const names = new Set(documents.map(({ name }) => name));
  set(side, [...chosen.value[side].filter(({ name }) => !names.has(name)), ...documents]);
}

function addFiles(side: Side, files: Iterable<File>): void {
  add(
    side,
    Array.from(files, (file) => ({ file, name: file.webkitRelativePath || file.name })),
  );
}

function aim(side: Side): void {
  receiver = side;
}

const picker = useFileDialog({ reset: true, directory: true });
picker.onChange((files) => files?.length && addFiles(receiver, files));
useWindowDrop((files) => {
  const side = receiver;
  files.then((documents) => add(side, documents), showError);
});

function chooseFolder(side: Side): void {
  aim(side);
  picker.open();
}
</script>

<template>
  <div class="choosers">
    <div v-for="side in SIDES" :key="side" :class="side" @dragenter="aim(side)">
      <template v-if="chosen[side].length === 0">
        <FileDrop :label="`${languages[side]} documents`" multiple @files="addFiles(side, $event)">
          Drop files or a folder, or press to choose.
        </FileDrop>
        <NButton size="small" quaternary @click="chooseFolder(side)">Choose a folder</NButton>
      </template>
      <template v-else>
        <ul class="card" :aria-label="`${languages[side]} documents`">
          <li class="caption">{{ countOf(chosen[side].length, `${languages[side]} document`) }}</li>
          <li v-for="{ name } in chosen[side].slice(0, NAMES_SHOWN)" :key="name" class="truncate">
            <bdi>{{ name }}</bdi>
          </li>
          <li v-if="chosen[side].length > NAMES_SHOWN">…</li>
        </ul>
        <NButton size="small" quaternary @click="set(side, [])">Choose others</NButton>
      </template>
    </div>
    <NButton
      class="swap"
      quaternary
      circle
      title="Swap the two sides"
      aria-label="Swap the two sides"
      @click="chosen = { source: chosen.target, target: chosen.source }"
    >
      <template #icon><ArrowLeftRight /></template>
    </NButton>
  </div>
</template>

<style scoped>
.choosers {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 4px;
}

.source,
.target {
  display: grid;
  grid-template: 124px auto / minmax(0, 1fr);
  gap: 4px;
}

.target {
  order: 2;
}

.swap {
  margin-top: 46px;
}

ul {
  margin: 0;
  padding: 10px 12px;
  overflow-y: auto;
  list-style: none;
}
</style>
