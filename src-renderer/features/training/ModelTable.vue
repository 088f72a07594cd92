<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { RouterLink } from 'vue-router';
import type { Model } from '#main/contract/training';
import { formatCount, formatMoment } from '#renderer/components/format.ts';
import { languagePair } from '#renderer/components/languages.ts';
import { useRemoveModel } from './models';
import ModelState from './ModelState.vue';

defineProps<{ models: Model[] }>();
const remove = useRemoveModel();
</script>

<template>
  <section>
    <h2>Models</h2>
    <table class="plain-table" aria-label="Models">
      <thead>
        <tr>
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
          <td>
            <RouterLink :to="{ name: 'model', params: { name: model.name } }">
              {{ model.name }}
            </RouterLink>
          </td>
          <td>{{ languagePair(model, '→') }}</td>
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
h2 {
  padding: 0 10px 2px;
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
