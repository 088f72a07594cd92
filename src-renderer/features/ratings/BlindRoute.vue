<script setup lang="ts">
/** It stands outside the project's shell, whose stream of jobs carries the systems' names. */
import ApiScope from '#renderer/api/ApiScope.vue';
import BlindReview from './BlindReview.vue';

defineProps<{ project: string; id: number }>();
</script>

<template>
  <ApiScope :key="`${project} ${id}`" :project-id="project"><BlindReview :id :project /></ApiScope>
</template>
