<script setup lang="ts">
/** A place to drop files on, or to press and choose them. The slot says which files. */
import { Upload } from '@lucide/vue';
import { useDropZone } from '@vueuse/core';
import { useTemplateRef } from 'vue';

const { multiple } = defineProps<{ label: string; accept?: string; multiple?: boolean }>();
const emit = defineEmits<{ files: [files: File[]] }>();

function take(files: File[] | null): void {
  if (files?.length) emit('files', multiple ? files : files.slice(0, 1));
}

function takeChosen(event: Event): void {
  const input = event.target as HTMLInputElement;
  take([...(input.files ?? [])]);
  // Choosing the same file again must count as a change.
  input.value = '';
}

const { isOverDropZone } = useDropZone(useTemplateRef('zone'), take);
</script>

<template>
  <label ref="zone" class="file-drop" :class="{ over: isOverDropZone }">
    <input type="file" :aria-label="label" :accept :multiple @change="takeChosen" />
    <Upload />
    <span class="text">{{ label }}</span>
    <span class="muted text"><slot>Drop it here, or press to choose.</slot></span>
  </label>
</template>

<style scoped>
.file-drop {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 4px;
  padding: 20px 16px;
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius);
  text-align: center;
  cursor: pointer;
}

.file-drop:hover,
.file-drop:has(:focus-visible),
.over {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.lucide {
  color: var(--accent);
}

.text {
  overflow-wrap: anywhere;
}

input {
  position: absolute;
  width: 1px;
  height: 1px;
  opacity: 0;
}
</style>
