<script setup lang="ts">
/** Chooses a dev or test corpus, starting from the suggested one or else a test corpus. */
import { NSelect } from 'naive-ui';
import { computed } from 'vue';
import type { Corpus } from '#main/contract/corpus';
import { countOf } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';

const { corpora, suggested } = defineProps<{
  corpora: Corpus[];
  suggested?: string;
  hint: string;
}>();
const corpus = defineModel<string>();

corpus.value = (
  corpora.find(({ name }) => name === suggested) ??
  corpora.find(({ role }) => role === 'test') ??
  corpora[0]
).name;
const options = computed(() =>
  corpora.map(({ name, role, size }) => ({
    value: name,
    label: `${name} (${role} set, ${countOf(size, 'pair')})`,
  })),
);
</script>

<template>
  <FormField label="Corpus" :hint><NSelect v-model:value="corpus" :options /></FormField>
</template>
