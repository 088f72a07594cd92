<script setup lang="ts">
/** The way in for text: a button, and the whole window as a place to drop files and folders. */
import { FileInput } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { ref, useTemplateRef } from 'vue';
import { useShowError } from '#renderer/api/errors.ts';
import { useWindowDrop } from './dropped-files.ts';
import ImportDialog from './ImportDialog.vue';
import OpusDialog from './OpusDialog.vue';

const importing = ref(false);
const browsing = ref(false);
const dialog = useTemplateRef('dialog');
const showError = useShowError();

function open(): void {
  [importing.value, browsing.value] = [true, false];
}

const hovering = useWindowDrop((files) => {
  open();
  files.then((chosen) => dialog.value?.add(chosen)).catch(showError);
});
defineExpose({ open });
</script>

<template>
  <NButton type="primary" @click="open">
    <template #icon><FileInput /></template>
    Import
  </NButton>
  <ImportDialog
    ref="dialog"
    v-model:show="importing"
    @browse="[importing, browsing] = [false, true]"
  />
  <OpusDialog v-model:show="browsing" />
  <Teleport to="body">
    <div v-if="hovering" class="drop-veil">Drop to preview these files</div>
  </Teleport>
</template>

<style scoped>
.drop-veil {
  position: fixed;
  inset: 8px;
  z-index: 9000;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--surface) 88%, transparent);
  color: var(--accent);
  font-size: 18px;
  font-weight: 500;
  pointer-events: none;
}
</style>
