<script setup lang="ts">
/** A rule's scores, under an unseen slider that gives dragging, arrow keys and a spoken value. */
import { BEST_SCORE } from '#main/contract/cleaning';
import HistogramBars from './HistogramBars.vue';

defineProps<{ histogram: number[]; description: string }>();
const emit = defineEmits<{ settle: [] }>();
const threshold = defineModel<number>({ required: true });

const place = (score: number): string => `${(100 * score) / (BEST_SCORE + 1)}%`;
</script>

<template>
  <figure>
    <div class="plot">
      <div class="cut" :style="{ width: place(threshold) }" />
      <HistogramBars :counts="histogram" :below="threshold" />
      <input
        v-model.number="threshold"
        type="range"
        :max="BEST_SCORE"
        :style="{ width: place(BEST_SCORE) }"
        aria-label="Threshold"
        :aria-valuetext="`${threshold}: ${description}`"
        @change="emit('settle')"
      />
      <div class="handle" :style="{ left: place(threshold) }" aria-hidden="true">
        <span class="numeric">{{ threshold }}</span>
      </div>
    </div>
    <figcaption class="caption">
      <span>0, worst</span><span>Drag the line, or use the arrow keys</span>
      <span>{{ BEST_SCORE }}, best</span>
    </figcaption>
  </figure>
</template>

<style scoped>
.plot {
  position: relative;
  height: 96px;
  padding-top: 20px;
}

.cut,
.handle,
input {
  position: absolute;
  inset-block: 0;
  left: 0;
}

.cut {
  top: 10px;
  background: var(--danger-soft);
}

input {
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: ew-resize;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 1px;
  height: 96px;
  appearance: none;
}

.handle {
  width: 2px;
  margin-left: -1px;
  background: var(--text);
  pointer-events: none;
}

.handle span {
  position: absolute;
  left: 1px;
  min-width: 30px;
  border-radius: 10px;
  background: var(--text);
  color: var(--surface);
  font-size: 12px;
  font-weight: 600;
  text-align: center;
  translate: -50%;
}

input:focus-visible + .handle span {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}

figcaption {
  display: flex;
  justify-content: space-between;
  margin-top: 2px;
  font-weight: 400;
}
</style>
