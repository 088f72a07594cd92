<script setup lang="ts">
/** One of a few answers, numbered from 1. Choosing it saves it. */
import KeyButton from './KeyButton.vue';
import { onKey } from './keys.ts';

const { choices } = defineProps<{ choices: { value: number; label: string }[]; chosen?: number }>();
const emit = defineEmits<{ choose: [value: number] }>();

onKey((key) => {
  const choice = choices.find((_, index) => key === String(index + 1));
  if (choice) emit('choose', choice.value);
  return choice !== undefined;
});
</script>

<template>
  <div class="choices" role="group" aria-label="Answers">
    <KeyButton
      v-for="({ value, label }, index) in choices"
      :key="index"
      :keys="String(index + 1)"
      :aria-pressed="value === chosen"
      @click="emit('choose', value)"
    >
      {{ label }}
    </KeyButton>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

button {
  flex: 1 1 110px;
  height: 44px;
}
</style>
