<script setup lang="ts">
/** The sources of an import: which to take, which to preview, and what each becomes. */
import { CircleAlert } from '@lucide/vue';
import { NCheckbox, NInput, NSelect } from 'naive-ui';
import type { SourcePreview } from '#main/contract/exchange';
import { ROLE_OPTIONS, type Destination } from './import-draft.ts';

defineProps<{ sources: SourcePreview[]; selected?: string; separate: boolean }>();
const destinations = defineModel<Record<string, Destination>>('destinations', { required: true });
defineEmits<{ select: [key: string] }>();
</script>

<template>
  <ul class="sources" aria-label="Sources">
    <li
      v-for="{ key, files, format, failure, kind } in sources"
      :key
      class="row"
      :class="{ selected: key === selected }"
    >
      <NCheckbox v-model:checked="destinations[key].included" :aria-label="`Take ${files[0]}`" />
      <button
        type="button"
        class="truncate"
        :aria-pressed="key === selected"
        @click="$emit('select', key)"
      >
        {{ files.join(' and ') }}
      </button>
      <span v-if="failure" class="row caption problem"><CircleAlert /> Needs a look</span>
      <span v-else class="muted caption">{{ format }}</span>
      <template v-if="separate">
        <NInput
          v-model:value="destinations[key].name"
          size="small"
          class="name"
          :input-props="{ 'aria-label': `Name for ${files[0]}` }"
        />
        <NSelect
          v-model:value="destinations[key].role"
          size="small"
          class="role"
          :options="ROLE_OPTIONS"
          :disabled="kind === 'mono'"
          :aria-label="`Use of ${files[0]}`"
        />
      </template>
    </li>
  </ul>
</template>

<style scoped>
.sources {
  max-height: 150px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  list-style: none;
}

li {
  flex-wrap: nowrap;
  height: 36px;
  padding: 0 10px;
}

li.selected {
  background: var(--accent-soft);
}

button {
  flex: 1;
  align-self: stretch;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}

.problem {
  gap: 4px;
  color: var(--danger);
}

.name {
  flex: 0 0 170px;
}

.role {
  flex: 0 0 110px;
}
</style>
