<script setup lang="ts" generic="Value extends string | number | number[]">
/** A small select with its label beside it, for toolbars. */
import { NSelect, type SelectOption } from 'naive-ui';
import { onMounted, useTemplateRef } from 'vue';

const { label, width = 130 } = defineProps<{
  label: string;
  options: SelectOption[];
  width?: number;
}>();
const value = defineModel<Value>({ required: true });

const field = useTemplateRef('field');
onMounted(() => field.value?.querySelector('[tabindex="0"]')?.setAttribute('aria-label', label));
</script>

<template>
  <div ref="field" class="row inline-select">
    <span class="caption">{{ label }}</span>
    <NSelect
      v-model:value="value"
      size="small"
      :options
      :multiple="Array.isArray(value)"
      :clearable="Array.isArray(value)"
      max-tag-count="responsive"
      placeholder="All"
      :consistent-menu-width="false"
      :style="{ width: `${width}px` }"
    />
  </div>
</template>

<style scoped>
.inline-select {
  flex: none;
  gap: 6px;
}
</style>
