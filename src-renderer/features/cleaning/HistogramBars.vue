<script setup lang="ts">
/** Heights go by the square root, so that a few bad pairs show beside a million good ones. */
import { computed } from 'vue';

const { counts, below = 0 } = defineProps<{ counts: number[]; below?: number }>();
const most = computed(() => Math.max(1, ...counts));
</script>

<template>
  <div class="bars" aria-hidden="true">
    <span
      v-for="(count, index) in counts"
      :key="index"
      :class="{ below: index < below }"
      :style="{ height: count ? `max(2px, ${100 * Math.sqrt(count / most)}%)` : 0 }"
    />
  </div>
</template>

<style scoped>
.bars {
  display: flex;
  align-items: end;
  height: 100%;
  border-bottom: 1px solid var(--border-strong);
}

span {
  flex: 1;
  margin-inline: 0.5px;
  border-radius: 2px 2px 0 0;
  background: var(--accent);
  opacity: 0.75;
}

.below {
  background: var(--danger);
}
</style>
