<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string }>();
</script>

<template>
  <div class="empty-state">
    <span class="badge"><component :is="icon" /></span>
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty-state {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 8px;
  height: 100%;
  padding: 24px 24px 64px;
  text-align: center;
}

.badge {
  display: flex;
  margin-bottom: 6px;
  padding: 14px;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
}

.badge .lucide {
  width: 24px;
  height: 24px;
}

h2 {
  font-size: 16px;
}

p {
  max-width: 420px;
}

.row {
  margin-top: 10px;
}
</style>
