<script setup lang="ts">
/** A dialog whose body is a form: Enter submits, Escape closes, a stray click loses nothing. */
import { NButton, NModal } from 'naive-ui';

const { width = 520 } = defineProps<{
  title: string;
  /** The main button's label. Without one there is only Close. */
  submitLabel?: string;
  busy?: boolean;
  disabled?: boolean;
  width?: number;
}>();
const show = defineModel<boolean>('show', { required: true });
defineEmits<{ submit: [] }>();
</script>

<template>
  <NModal
    v-model:show="show"
    preset="card"
    :title
    :aria-label="title"
    :style="{ width: `${width}px`, maxWidth: '96vw' }"
    :closable="false"
    :mask-closable="false"
    transform-origin="center"
  >
    <form class="stack" novalidate @submit.prevent="busy || disabled || $emit('submit')">
      <slot />
      <footer class="row">
        <NButton @click="show = false">Close</NButton>
        <NButton v-if="submitLabel" type="primary" attr-type="submit" :loading="busy" :disabled>
          {{ submitLabel }}
        </NButton>
      </footer>
    </form>
  </NModal>
</template>

<style scoped>
footer {
  justify-content: end;
  margin-top: 4px;
}
</style>
