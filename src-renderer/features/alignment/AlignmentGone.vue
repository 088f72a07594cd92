<script setup lang="ts">
import { FileQuestion } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import EmptyState from '#renderer/components/EmptyState.vue';
</script>

<template>
  <EmptyState :icon="FileQuestion" title="This alignment is gone">
    It has been removed. <RouterLink :to="{ name: 'align' }">See the others.</RouterLink>
  </EmptyState>
</template>
