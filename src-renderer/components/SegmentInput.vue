<script setup lang="ts">
/**
 * A bare text area that grows with a user's sentence. Vue's v-model holds back what an input
 * method is still composing; a key handler must check `event.isComposing` itself.
 */
import { textDirection } from './languages';

defineProps<{ lang: string }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <textarea
    v-model="text"
    class="segment"
    :lang
    :dir="textDirection(lang, text)"
    spellcheck="false"
  />
</template>

<style scoped>
textarea {
  display: block;
  width: 100%;
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  color: inherit;
  font-family: inherit;
  resize: none;
  field-sizing: content;
}

textarea::placeholder {
  color: var(--muted);
}
</style>
