<script setup lang="ts">
/** The buttons under a table of pairs, each with its key. */
import { NButton } from 'naive-ui';
import type { Corpus, PairAction } from '#main/contract/corpus';
import { ACTION_KEYS } from './pair-keys.ts';

defineProps<{ corpus: Corpus; disabled: boolean }>();
defineEmits<{ act: [action: PairAction]; edit: [] }>();
</script>

<template>
  <div class="row pair-actions" @mousedown.prevent>
    <NButton size="small" quaternary :disabled title="Edit the text" @click="$emit('edit')">
      Edit <kbd aria-hidden="true">Enter</kbd>
    </NButton>
    <template v-for="{ action, key, label, hint } in ACTION_KEYS" :key>
      <NButton
        v-if="action !== 'swap' || corpus.kind !== 'mono'"
        size="small"
        quaternary
        :disabled
        :title="hint"
        @click="$emit('act', action)"
      >
        {{ label }} <kbd aria-hidden="true">{{ key }}</kbd>
      </NButton>
    </template>
  </div>
</template>

<style scoped>
.pair-actions {
  flex-wrap: wrap;
  gap: 0;
}

kbd {
  margin-inline-start: 6px;
}
</style>
