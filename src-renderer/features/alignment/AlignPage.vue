<script setup lang="ts">
import PageFrame from '#renderer/components/PageFrame.vue';
</script>

<template>
  <PageFrame title="Align" />
</template>
