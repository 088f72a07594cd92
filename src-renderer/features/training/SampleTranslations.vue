<script setup lang="ts">
/** The latest sample translations, or those of any earlier dev score. */
import { NSlider } from 'naive-ui';
import { computed, ref } from 'vue';
import type { Model, TrainingPoint } from '#main/contract/training';
import SegmentText from '#renderer/components/SegmentText.vue';

const { model, points } = defineProps<{ model: Model; points: TrainingPoint[] }>();

const scored = computed(() => points.filter(({ dev }) => dev?.samples.length));
const chosen = ref<number>();
// While it learns, the latest; afterwards, those of the weights that were kept.
const usual = computed(() => {
  const kept = scored.value.findIndex(({ step }) => step === model.best?.step);
  return model.state === 'training' || kept < 0 ? scored.value.length - 1 : kept;
});
const index = computed({
  get: () => Math.min(chosen.value ?? usual.value, scored.value.length - 1),
  set: (value) => (chosen.value = value === usual.value ? undefined : value),
});
const point = computed(() => scored.value.at(index.value));
</script>

<template>
  <section v-if="point?.dev">
    <header class="row">
      <h2>Sample translations</h2>
      <span class="muted numeric">
        After {{ point.epoch.toFixed(1) }} passes, at chrF++ {{ point.dev.chrf.toFixed(1) }}
      </span>
      <NSlider
        v-if="scored.length > 1"
        v-model:value="index"
        class="moments"
        aria-label="Moment of training"
        :max="scored.length - 1"
        :tooltip="false"
      />
    </header>
    <table class="plain-table" aria-label="Sample translations">
      <thead>
        <tr>
          <th>A sentence it was not trained on</th>
          <th>The model’s translation</th>
          <th>Reference</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ source, output, reference }, row) in point.dev.samples" :key="row">
          <td><SegmentText :text="source" :lang="model.from" /></td>
          <td><SegmentText :text="output" :lang="model.to" /></td>
          <td class="muted"><SegmentText :text="reference" :lang="model.to" /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
header {
  gap: 16px;
  padding: 0 10px;
}

h2 {
  flex: 1;
}

header .moments {
  width: 220px;
}

table {
  table-layout: fixed;
}

td {
  padding-block: 5px;
}
</style>
