<script setup lang="ts">
import { computed } from 'vue';
import AlignmentGone from './AlignmentGone.vue';
import { useAlignment } from './alignments.ts';
import LinkEditor from './LinkEditor.vue';

const { id, pairId } = defineProps<{ id: number; pairId: number }>();
const { alignment, isGone } = useAlignment(() => id);
const pair = computed(() => alignment.value?.pairs.find((each) => each.id === pairId));
</script>

<template>
  <LinkEditor v-if="alignment && pair" :key="pairId" :alignment :pair />
  <AlignmentGone v-else-if="isGone || alignment" />
</template>
