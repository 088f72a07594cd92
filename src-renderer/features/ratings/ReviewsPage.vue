<script setup lang="ts">
import PageFrame from '#renderer/components/PageFrame.vue';
import ReviewsPanel from './ReviewsPanel.vue';
</script>

<template>
  <PageFrame title="Human reviews" :back="{ name: 'review' }" flush><ReviewsPanel /></PageFrame>
</template>
