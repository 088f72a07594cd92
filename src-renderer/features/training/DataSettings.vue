<script setup lang="ts">
import { NCheckbox, NInputNumber } from 'naive-ui';
import { computed } from 'vue';
import type { CorpusSummary } from '#main/contract/corpus';
import { dataOptions } from '#main/contract/training';
import { formatCount, formatShare } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';
import FolderInput from '#renderer/features/projects/FolderInput.vue';
import type { Mix, Settings } from './draft';

const { corpora } = defineProps<{ corpora: CorpusSummary[] }>();
const settings = defineModel<Settings>({ required: true });
const mix = defineModel<Mix>('mix', { required: true });

const rows = computed(() =>
  corpora.map(({ id, name, counts }) => {
    const { leftOut = false, weight } = mix.value[id] ?? {};
    const valid = dataOptions.safeParse({ weight: [`${name}=${weight ?? 1}`] }).success;
    const shown = leftOut || !valid ? 0 : counts.kept * (weight ?? 1);
    return { id, name, pairs: counts.kept, leftOut, weight, valid, shown };
  }),
);
const total = computed(() => rows.value.reduce((sum, { shown }) => sum + shown, 0));
const lastOne = computed(() => rows.value.filter(({ leftOut }) => !leftOut).length === 1);
const schema = computed(() =>
  dataOptions.pick({
    share: true,
    bothDirections: true,
    ...(settings.value.auxiliary && { auxiliaryWeight: true }),
  }),
);

function change(id: number, part: Mix[number]): void {
  mix.value = { ...mix.value, [id]: { ...mix.value[id], ...part } };
}
</script>

<template>
  <div class="stack">
    <table class="plain-table" aria-label="Corpora to train on">
      <thead>
        <tr>
          <th>Corpus</th>
          <th class="numeric">Kept pairs</th>
          <th class="weight">Times a pass</th>
          <th class="numeric">Of the mix</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, pairs, leftOut, weight, valid, shown } in rows" :key="id">
          <td>
            <NCheckbox
              :checked="!leftOut"
              :disabled="lastOne && !leftOut"
              @update:checked="change(id, { leftOut: !$event })"
            >
              <bdi>{{ name }}</bdi>
            </NCheckbox>
          </td>
          <td class="numeric">{{ formatCount(pairs) }}</td>
          <td class="weight">
            <NInputNumber
              size="small"
              placeholder="1"
              :value="weight ?? null"
              :disabled="leftOut"
              :show-button="false"
              :input-props="{ 'aria-label': `Weight of ${name}` }"
              @update:value="change(id, { weight: $event ?? undefined })"
            />
            <p v-if="!valid && !leftOut" class="problem" role="alert">Above 0, and at most 100.</p>
          </td>
          <td class="numeric">{{ shown ? formatShare(shown, total) : '–' }}</td>
        </tr>
      </tbody>
    </table>
    <FormField
      label="Auxiliary project"
      hint="Also learn from the training corpora of another project, which has a related language."
    >
      <FolderInput
        placeholder="That project’s folder"
        :model-value="settings.auxiliary ?? ''"
        @update:model-value="settings = { ...settings, auxiliary: $event }"
      />
    </FormField>
    <SchemaFields v-model="settings" :schema :placeholders="{ share: '1' }" />
  </div>
</template>

<style scoped>
.stack {
  max-width: 720px;
}

.plain-table :is(th, td) {
  padding-block: 4px;
  vertical-align: middle;
}

.plain-table :is(th, td):first-child {
  padding-left: 0;
}

.plain-table th {
  padding-top: 0;
}

.plain-table .weight {
  width: 150px;
  padding-left: 32px;
}

.problem {
  color: var(--danger);
  font-size: 12px;
}
</style>
