<script setup lang="ts">
/** The first rows of a source as they would be stored, under the columns that they come from. */
import { ArrowLeftRight, Info } from '@lucide/vue';
import { NButton, NCheckbox, NSelect } from 'naive-ui';
import { computed, ref, watchEffect } from 'vue';
import type { ReadChoices, SourcePreview } from '#main/contract/exchange';
import { languageName } from '#renderer/components/languages.ts';
import SegmentText from '#renderer/components/SegmentText.vue';

const { source } = defineProps<{ source: SourcePreview; compact: boolean }>();
const emit = defineEmits<{ choose: [choices: ReadChoices] }>();

/** Holds the first column that the user picks, until the second is picked too. */
const chosen = ref<(string | undefined)[]>([]);
watchEffect(() => (chosen.value = source.languages.map((_, side) => source.chosen[side])));

const columns = computed(() =>
  source.columns.map(({ key, label, example }) => ({
    value: key,
    label: label === `column ${key}` ? `Column ${key}: ${example.slice(0, 40)}` : label,
  })),
);
const sheets = computed(() => source.sheets?.map((name) => ({ value: name, label: name })) ?? []);

function pick(side: number, key: string): void {
  // The column that the other language had changes places with this one's.
  chosen.value = chosen.value.map((other, at) =>
    at === side ? key : other === key ? chosen.value[side] : other,
  );
  const keys = chosen.value.filter((other) => other !== undefined);
  if (keys.length === source.languages.length) emit('choose', { columns: keys });
}
</script>

<template>
  <section class="stack sample" aria-label="Preview">
    <div class="row">
      <strong class="truncate">{{ source.files.join(' and ') }}</strong>
      <span class="muted format">{{ source.format }}</span>
      <NSelect
        v-if="sheets.length > 1"
        :value="source.sheet"
        :options="sheets"
        size="small"
        class="sheet"
        aria-label="Sheet"
        @update:value="emit('choose', { sheet: $event, columns: undefined, header: undefined })"
      />
      <NCheckbox
        v-if="source.hasHeader !== undefined"
        :checked="source.hasHeader"
        @update:checked="emit('choose', { header: $event ? 'yes' : 'no' })"
      >
        Has a header row
      </NCheckbox>
      <NButton v-if="source.chosen.length === 2" size="small" @click="pick(0, source.chosen[1])">
        <template #icon><ArrowLeftRight /></template>
        Swap
      </NButton>
    </div>
    <div
      v-if="columns.length >= source.languages.length"
      class="rows"
      :class="{ compact }"
      tabindex="0"
    >
      <table class="plain-table">
        <thead>
          <tr>
            <th class="numeric line">Line</th>
            <th v-for="(tag, side) in source.languages" :key="tag">
              <div class="row">
                <span class="language">{{ languageName(tag) }}</span>
                <NSelect
                  v-if="columns.length > 1"
                  :value="chosen[side] ?? null"
                  :options="columns"
                  size="small"
                  placeholder="Choose its column"
                  :aria-label="`Column for ${languageName(tag)}`"
                  @update:value="pick(side, $event)"
                />
              </div>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ line, cells }, index) in source.rows" :key="index">
            <td class="numeric muted line">{{ line }}</td>
            <td v-for="(text, side) in cells" :key="side">
              <SegmentText :text :lang="source.languages[side]" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-for="note in source.notes" :key="note" class="row note"><Info /> {{ note }}</p>
  </section>
</template>

<style scoped>
.sample {
  gap: 8px;
}

.row {
  flex-wrap: nowrap;
}

.format {
  flex: 1 0 auto;
}

.sheet {
  width: 160px;
}

.rows {
  max-height: max(140px, 100vh - 390px);
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.rows.compact {
  max-height: max(140px, 100vh - 530px);
}

table {
  table-layout: fixed;
}

th {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--raised);
  vertical-align: middle;
}

td {
  padding-block: 4px;
  vertical-align: baseline;
}

.line {
  width: 56px;
}

.language {
  flex: none;
  color: var(--text);
  font-size: 13px;
}

th .n-select {
  min-width: 0;
  font-weight: 400;
}

.note .lucide {
  flex: none;
  color: var(--info);
}
</style>
