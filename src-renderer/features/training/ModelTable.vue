<script setup lang="ts">
import { ChartLine, Trash2 } from '@lucide/vue';
import { NButton, NCheckbox } from 'naive-ui';
import { computed, reactive } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import type { Model } from '#main/contract/training';
import { countOf, formatCount, formatMoment } from '#renderer/components/format.ts';
import { modelLanguages, useRemoveModel } from './models';
import ModelState from './ModelState.vue';

const LATEST_COMPARED = 6;

const { models } = defineProps<{ models: Model[] }>();
const router = useRouter();
const remove = useRemoveModel();

const ticked = reactive(new Set<number>());
const compared = computed(() => {
  const chosen = models.filter(({ id }) => ticked.has(id));
  return (chosen.length > 0 ? chosen : models.slice(0, LATEST_COMPARED)).map(({ name }) => name);
});
</script>

<template>
  <section>
    <header class="row">
      <h2>Models</h2>
      <NButton
        v-if="models.length > 1"
        size="small"
        @click="router.push({ name: 'runs', query: { run: compared } })"
      >
        <template #icon><ChartLine /></template>
        Compare {{ countOf(compared.length, 'run') }}
      </NButton>
    </header>
    <table class="plain-table" aria-label="Models">
      <thead>
        <tr>
          <th />
          <th>Name</th>
          <th>Direction</th>
          <th>State</th>
          <th class="numeric">Dev chrF++</th>
          <th class="numeric">Dev BLEU</th>
          <th class="numeric">Pairs</th>
          <th class="numeric">Started</th>
          <th />
        </tr>
      </thead>
      <tbody>
        <tr v-for="model in models" :key="model.id">
          <td class="tick">
            <NCheckbox
              :aria-label="`Compare ${model.name}`"
              :aria-labelledby="undefined"
              :checked="ticked.has(model.id)"
              @update:checked="$event ? ticked.add(model.id) : ticked.delete(model.id)"
            />
          </td>
          <td>
            <RouterLink :to="{ name: 'model', params: { name: model.name } }">
              {{ model.name }}
            </RouterLink>
          </td>
          <td>{{ modelLanguages(model) }}</td>
          <td><ModelState :model /></td>
          <td class="numeric">{{ model.best?.dev?.chrf.toFixed(1) ?? '–' }}</td>
          <td class="numeric">{{ model.best?.dev?.bleu.toFixed(1) ?? '–' }}</td>
          <td class="numeric">{{ model.setup ? formatCount(model.setup.pairs) : '–' }}</td>
          <td class="numeric muted">{{ formatMoment(model.createdAt) }}</td>
          <td class="action">
            <NButton
              size="small"
              quaternary
              title="Remove"
              :aria-label="`Remove ${model.name}`"
              :disabled="model.state === 'training'"
              @click="remove(model.name)"
            >
              <Trash2 class="muted" />
            </NButton>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
header {
  justify-content: space-between;
  padding: 0 0 2px 10px;
}

.tick {
  position: relative;
  z-index: 1;
  width: 28px;
  padding-right: 0;
}

tbody tr {
  position: relative;
}

tbody tr:hover {
  background: var(--background);
}

td {
  vertical-align: middle;
}

a {
  font-weight: 600;
  overflow-wrap: anywhere;
}

/* The whole row follows its link. */
a::after {
  position: absolute;
  inset: 0;
  content: '';
}

.action {
  width: 44px;
  padding: 0;
  text-align: end;
}
</style>
