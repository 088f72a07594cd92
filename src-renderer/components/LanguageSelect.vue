<script setup lang="ts">
/** Chooses a language by its name, or by any BCP 47 tag. Leaving the field takes the best match. */
import { NAutoComplete } from 'naive-ui';
import { computed, ref } from 'vue';
import { matchLanguages } from './language-choices';
import { languageName } from './languages';

const tag = defineModel<string>();
/** Only while the user is typing. */
const typed = ref<string>();
let chosen: string | undefined;

function label(value: string): string {
  const name = languageName(value);
  return name === value ? value : `${name} · ${value}`;
}

const options = computed(() =>
  typed.value ? matchLanguages(typed.value).map((value) => ({ value, label: label(value) })) : [],
);

function type(text: string | null): void {
  // Choosing an option also reports its label as typed.
  if (chosen && text === label(chosen)) return;
  chosen = undefined;
  typed.value = text ?? '';
  tag.value = options.value[0]?.value;
}

function choose(value: string): void {
  tag.value = chosen = value;
  typed.value = undefined;
}
</script>

<template>
  <NAutoComplete
    :value="typed ?? (tag ? label(tag) : '')"
    :options
    :input-props="{ spellcheck: false, autocomplete: 'off' }"
    placeholder="Type its name or tag"
    @update:value="type"
    @select="choose"
    @blur="typed = undefined"
  />
</template>
