<script setup lang="ts">
/** Why an import cannot go ahead, with a button for each way out. */
import { NButton, NPopselect } from 'naive-ui';
import { computed } from 'vue';
import type { BadUnit } from '#main/contract/exchange';
import { useProject } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';

interface Details {
  problem?: string;
  good?: number;
  badUnits?: BadUnit[];
  source?: string;
  target?: string;
  encoding?: string;
}

const ENCODINGS = Object.entries({
  'utf-16le': 'UTF-16',
  'windows-1252': 'Western European (Windows)',
  'windows-1250': 'Central European (Windows)',
  'windows-1251': 'Cyrillic (Windows)',
  'windows-1256': 'Arabic (Windows)',
  'windows-1254': 'Turkish (Windows)',
  macintosh: 'Western European (old Mac)',
  gb18030: 'Chinese (GB 18030)',
  shift_jis: 'Japanese (Shift JIS)',
}).map(([value, label]) => ({ value, label }));

const { failure } = defineProps<{
  failure?: { message: string; code?: string; details?: Details };
}>();
defineEmits<{
  takeGood: [];
  align: [source: string, target: string];
  mono: [language: string];
  encoding: [label: string];
}>();
const { from, to } = useProject();
const details = computed(() => failure?.details ?? {});
</script>

<template>
  <p v-if="details.problem === 'columns'" class="muted" role="status">
    {{ failure?.message }} Choose a column for each language above.
  </p>
  <ErrorNotice v-else :error="failure">
    <template v-if="details.good" #default>
      <NButton size="small" type="primary" @click="$emit('takeGood')"
        >Take the {{ countOf(details.good, 'good unit') }}</NButton
      >
      <span v-if="details.badUnits?.[1]" class="muted truncate">
        Also at line
        {{
          details.badUnits
            .slice(1)
            .map(({ line }) => line)
            .join(', ')
        }}
      </span>
    </template>
    <template v-else-if="details.source && details.target" #default>
      <NButton size="small" @click="$emit('align', details.source, details.target)"
        >Align the two files</NButton
      >
    </template>
    <template v-else-if="details.problem === 'one-language'" #default>
      <NButton v-for="tag in [from, to]" :key="tag" size="small" @click="$emit('mono', tag)">
        It is {{ languageName(tag) }} only
      </NButton>
    </template>
    <template v-else-if="details.encoding" #default>
      <NPopselect :options="ENCODINGS" trigger="click" @update:value="$emit('encoding', $event)">
        <NButton size="small">Read it in another encoding</NButton>
      </NPopselect>
    </template>
  </ErrorNotice>
</template>
