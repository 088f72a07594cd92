<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { RouterLink, type RouteLocationRaw } from 'vue-router';

defineProps<{
  title: string;
  subtitle?: string;
  back?: RouteLocationRaw;
  /** The body is a bare flex column, for content that scrolls by itself. */
  flush?: boolean;
}>();
</script>

<template>
  <div class="page-frame">
    <header class="row">
      <RouterLink v-if="back" :to="back" class="back" aria-label="Back"><ChevronLeft /></RouterLink>
      <h1 class="truncate" dir="auto">{{ title }}</h1>
      <span class="subtitle muted truncate">
        <slot name="subtitle">{{ subtitle }}</slot>
      </span>
      <slot name="actions" />
    </header>
    <div v-if="$slots.toolbar" class="toolbar row"><slot name="toolbar" /></div>
    <div class="body" :class="{ flush }"><slot /></div>
  </div>
</template>

<style scoped>
.page-frame {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

header,
.toolbar {
  flex: none;
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--border);
}

header {
  height: 56px;
}

h1 {
  font-size: 17px;
  font-weight: 600;
}

.back {
  display: flex;
  margin-left: -10px;
  padding: 6px;
  border-radius: 6px;
  color: var(--muted);
}

.back:hover {
  background: var(--hover);
}

.subtitle {
  flex: 1;
  padding: 3px 0 0 6px;
}

.body {
  flex: 1;
  min-height: 0;
  padding: 20px var(--gutter);
  overflow: auto;
}

.flush {
  display: flex;
  flex-direction: column;
  padding: 0;
  overflow: hidden;
}
</style>
