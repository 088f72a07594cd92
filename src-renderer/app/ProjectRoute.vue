<script setup lang="ts">
import ApiScope from '#renderer/api/ApiScope.vue';
import ProjectLoader from './ProjectLoader.vue';

defineProps<{ project: string }>();
</script>

<template>
  <ApiScope :key="project" :project-id="project"><ProjectLoader /></ApiScope>
</template>
