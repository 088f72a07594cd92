<script setup lang="ts">
import { NCheckbox, NCheckboxGroup, NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import { modelPart, type ModelPart } from '#main/contract/models';
import type { Model } from '#main/contract/training';
import { capitalise } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';
import FolderInput from '#renderer/features/projects/FolderInput.vue';
import type { Settings } from './draft';
import { modelLanguages } from './models';
import VectorFile from './VectorFile.vue';

/** No model's name has a slash. */
const ELSEWHERE = '/';

const { models } = defineProps<{ models: Model[] }>();
const settings = defineModel<Settings>({ required: true });

const parents = computed(() => [
  ...models
    .filter(({ best }) => best)
    .map((model) => ({ value: model.name, label: `${model.name} · ${modelLanguages(model)}` })),
  { value: ELSEWHERE, label: 'A model of another project…' },
]);
const typing = ref(false);
const selected = computed(() => {
  const { parent } = settings.value;
  if (typing.value) return ELSEWHERE;
  if (!parent) return null;
  return models.some(({ name }) => name === parent) ? parent : ELSEWHERE;
});

function change(part: Settings): void {
  settings.value = { ...settings.value, ...part };
}

function select(value: string | null): void {
  typing.value = value === ELSEWHERE;
  change({ parent: typing.value ? undefined : (value ?? undefined) });
}
</script>

<template>
  <div class="start-settings">
    <FormField label="Parent" hint="Go on from a trained model, whose size and tokenizer stay.">
      <NSelect
        placeholder="None: from scratch"
        clearable
        :value="selected"
        :options="parents"
        @update:value="select"
      />
    </FormField>
    <FormField
      v-if="selected === ELSEWHERE"
      label="Parent’s folder"
      hint="It is under “models” in that project’s folder."
    >
      <FolderInput
        placeholder="Folder"
        :model-value="settings.parent ?? ''"
        @update:model-value="change({ parent: $event })"
      />
    </FormField>
    <VectorFile
      class="first"
      label="Source vectors"
      :model-value="settings.sourceVectors"
      @update:model-value="change({ sourceVectors: $event })"
    />
    <VectorFile
      label="Target vectors"
      :model-value="settings.targetVectors"
      @update:model-value="change({ targetVectors: $event })"
    />
    <fieldset>
      <legend>Frozen parts</legend>
      <NCheckboxGroup
        class="row"
        :value="settings.freeze ?? []"
        @update:value="change({ freeze: $event as ModelPart[] })"
      >
        <NCheckbox v-for="part in modelPart.options" :key="part" :value="part">
          {{ capitalise(part.replace('-', ' ')) }}
        </NCheckbox>
      </NCheckboxGroup>
      <p class="muted">These keep the weights that a parent or a vector file gave them.</p>
    </fieldset>
  </div>
</template>

<style scoped>
.start-settings {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 14px 16px;
  max-width: 720px;
}

.first {
  grid-column: 1;
}

fieldset {
  grid-column: 1 / -1;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 4px;
  font-weight: 500;
}

.row {
  flex-wrap: wrap;
  gap: 4px;
}

fieldset p {
  margin-top: 4px;
  font-size: 12px;
}
</style>
