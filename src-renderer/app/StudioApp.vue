<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { darkTheme, NConfigProvider, NDialogProvider, NMessageProvider } from 'naive-ui';
import { computed } from 'vue';
import { RouterView } from 'vue-router';
import ApiScope from '#renderer/api/ApiScope.vue';
import { connect } from '#renderer/api/connection.ts';
import { injectRequired, TOKEN } from '#renderer/api/context.ts';
import { provideAppearance } from './appearance';
import { componentTheme } from './theme';

const { dark, palette } = provideAppearance(connect(injectRequired(TOKEN)).client);
const overrides = computed(() => componentTheme(palette.value));

// A file dropped beside its target would replace the studio with the file.
useEventListener(['dragover', 'drop'], (event: DragEvent) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
</script>

<template>
  <NConfigProvider :theme="dark ? darkTheme : null" :theme-overrides="overrides" abstract>
    <NMessageProvider
      placement="bottom-right"
      container-style="bottom: 48px"
      closable
      keep-alive-on-hover
      :max="4"
    >
      <NDialogProvider>
        <ApiScope><RouterView /></ApiScope>
      </NDialogProvider>
    </NMessageProvider>
  </NConfigProvider>
</template>
