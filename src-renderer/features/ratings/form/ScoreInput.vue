<script setup lang="ts">
/** A score from 0 to 100: typed, stepped with the arrows, or dragged. */
import { onKey } from './keys.ts';

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -5,
  ArrowRight: 5,
  ArrowDown: -1,
  ArrowUp: 1,
};
const MIDDLE = 50;

const score = defineModel<number>();
/** The digits typed in a row. One too many starts a new number. */
let typed = '';

function set(value: number): void {
  [typed, score.value] = ['', Math.max(0, Math.min(100, value))];
}

onKey((key) => {
  const step = STEPS[key];
  if (step) {
    set((score.value ?? MIDDLE) + step);
    return true;
  }
  if (key === 'Backspace') typed = typed.slice(0, -1);
  else if (/^\d$/.test(key)) typed = Number(typed + key) > 100 ? key : typed + key;
  else return false;
  score.value = typed ? Number(typed) : undefined;
  return true;
});
</script>

<template>
  <div class="score-input" :class="{ unset: score === undefined }">
    <input
      type="range"
      aria-label="Score"
      :value="score ?? MIDDLE"
      @input="set(($event.target as HTMLInputElement).valueAsNumber)"
      @click="set(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <output class="numeric">{{ score ?? '–' }}</output>
    <div class="row caption">
      <span>0: nonsense</span>
      <span>Some meaning</span>
      <span>Most meaning</span>
      <span>100: perfect</span>
    </div>
  </div>
</template>

<style scoped>
.score-input {
  display: grid;
  grid-template-columns: 1fr 56px;
  align-items: center;
}

input {
  margin: 0;
  accent-color: var(--accent);
}

.unset input {
  accent-color: var(--border-strong);
}

output {
  font-size: 24px;
  font-weight: 600;
  text-align: end;
}

.row {
  justify-content: space-between;
}
</style>
