<script setup lang="ts">
/** A label above one control, which takes its accessible name from it. */
import { onMounted, useId, useTemplateRef } from 'vue';

defineProps<{ label: string; hint?: string; problem?: string }>();

// The library's controls hold their placeholder as text, so a label around them would read it out.
const id = useId();
const field = useTemplateRef('field');
const findControl = (): HTMLElement | null | undefined =>
  field.value?.querySelector('input, textarea, [role=radiogroup], [tabindex="0"]');
onMounted(() => findControl()?.setAttribute('aria-labelledby', id));
</script>

<template>
  <div ref="field" class="form-field">
    <label :id @click="findControl()?.focus()">{{ label }}</label>
    <slot />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <p v-else-if="hint" class="muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.form-field {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}

label {
  font-weight: 500;
}

p {
  font-size: 12px;
  overflow-wrap: anywhere;
}

.problem {
  color: var(--danger);
}
</style>
