<script setup lang="ts">
import { NButton, NInput, NInputGroup } from 'naive-ui';

const folder = defineModel<string>({ required: true });
defineProps<{ placeholder: string }>();
const { desktop } = window;

async function browse(): Promise<void> {
  folder.value = (await desktop?.chooseFolder()) ?? folder.value;
}
</script>

<template>
  <NInputGroup>
    <NInput v-model:value="folder" :placeholder :input-props="{ spellcheck: false }" />
    <NButton v-if="desktop" @click="browse">Choose…</NButton>
  </NInputGroup>
</template>
