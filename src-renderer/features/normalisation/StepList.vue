<script setup lang="ts">
/** One language's steps: a box to choose each, and a count that shows its examples. */
import { NCheckbox } from 'naive-ui';
import { computed } from 'vue';
import { RIVAL_STEPS, STEP_LABELS, type Step } from '#main/contract/normalisation';
import { isStored, suitableSteps } from '#main/language/normalise/index';

const { language } = defineProps<{ language: string; counts: Partial<Record<Step, string>> }>();
const chosen = defineModel<Step[]>({ required: true });
const shown = defineModel<Step | null>('shown', { required: true });

const groups = computed(() => {
  const steps = suitableSteps(language);
  return [
    { title: 'In the corpus', steps: steps.filter(isStored) },
    { title: 'Only inside new models', steps: steps.filter((step) => !isStored(step)) },
  ];
});

function toggle(step: Step, on: boolean): void {
  const replaced = (on && RIVAL_STEPS.find((rivals) => rivals.includes(step))) || [step];
  const others = chosen.value.filter((other) => !replaced.includes(other));
  chosen.value = suitableSteps(language, on ? [...others, step] : others);
  shown.value = on ? step : null;
}
</script>

<template>
  <div v-for="{ title, steps } in groups" :key="title" role="group" :aria-label="title">
    <div class="step caption">
      <span>{{ title }}</span>
      <span class="changes">Changes</span>
    </div>
    <div v-for="step in steps" :key="step" class="step" :class="{ shown: step === shown }">
      <NCheckbox :checked="chosen.includes(step)" @update:checked="toggle(step, $event)">
        {{ STEP_LABELS[step] }}
      </NCheckbox>
      <button
        class="numeric"
        :class="{ muted: counts[step] === '0' }"
        :aria-pressed="step === shown"
        :aria-label="`Show examples: ${STEP_LABELS[step]}, ${counts[step] ?? 'counting'}`"
        title="Show examples"
        @click="shown = step === shown ? null : step"
      >
        {{ counts[step] ?? '…' }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.step {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 30px;
  margin: 0 -8px;
  padding-left: 8px;
  border-radius: 6px;
}

.shown {
  background: var(--accent-soft);
}

.changes {
  padding-right: 8px;
}

button {
  min-width: 64px;
  height: 100%;
  padding: 0 8px;
  border: 0;
  border-radius: 6px;
  background: none;
  color: var(--accent);
  font: inherit;
  text-align: end;
  cursor: pointer;
}

button.muted {
  color: var(--muted);
}

button:hover {
  text-decoration: underline;
}
</style>
