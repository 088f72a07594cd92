<script setup lang="ts">
/** Asks of one sampled pair after another whether it is right. */
import { useMutation, useQueryClient } from '@tanstack/vue-query';
import { useEventListener } from '@vueuse/core';
import { NButton } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import type { Sample } from '#main/contract/alignment';
import { useApi, useProject } from '#renderer/api/context.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import SegmentText from '#renderer/components/SegmentText.vue';
import { letterOf } from '#renderer/features/corpus/pair-keys.ts';
import { estimate } from './sample.ts';

const { sample, alignmentId } = defineProps<{ sample: Sample; alignmentId: number }>();
const show = defineModel<boolean>('show', { required: true });
const { orpc } = useApi();
const { from, to } = useProject();
const queries = useQueryClient();

const at = ref(0);
const item = computed(() => sample.items.at(at.value));
const figures = computed(() => estimate(sample));
watch(show, () => {
  if (show.value) at.value = figures.value.read;
  else void queries.invalidateQueries({ queryKey: orpc.alignment.key() });
});

const { mutate, isPending } = useMutation(
  orpc.alignment.judge.mutationOptions({
    onSuccess(_, { item: id, right }) {
      queries.setQueryData(orpc.alignment.sample.queryKey({ input: { id: alignmentId } }), {
        ...sample,
        items: sample.items.map((each) => (each.id === id ? { ...each, right } : each)),
      });
      at.value++;
    },
  }),
);

// There is no skipping: leaving out the hard pairs would flatter the rest.
function judge(right: boolean): void {
  if (item.value && !isPending.value) mutate({ item: item.value.id, right });
}

function goBack(): void {
  if (at.value > 0 && !isPending.value) at.value--;
}

useEventListener('keydown', (event) => {
  if (!show.value || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (letterOf(event) === 'A') judge(true);
  else if (letterOf(event) === 'X') judge(false);
  else if (event.key === 'Backspace') goBack();
});
</script>

<template>
  <ModalDialog v-model:show="show" title="Random sample" :width="760">
    <template v-if="item">
      <p class="muted">
        Pair {{ at + 1 }} of {{ sample.items.length }}. Do the two sides say the same?
        <template v-if="item.right !== null">
          You said that it is {{ item.right ? 'right' : 'wrong' }}.
        </template>
      </p>
      <div class="pair">
        <SegmentText class="card" :text="item.text.source" :lang="from" />
        <SegmentText class="card" :text="item.text.target" :lang="to" />
      </div>
    </template>
    <p v-else>You have read the whole sample.</p>
    <div class="row">
      <NButton :disabled="!item" @click="judge(true)"
        >Right <kbd aria-hidden="true">A</kbd></NButton
      >
      <NButton :disabled="!item" @click="judge(false)"
        >Wrong <kbd aria-hidden="true">X</kbd></NButton
      >
      <NButton quaternary :disabled="at === 0" @click="goBack">
        Back <kbd aria-hidden="true">Backspace</kbd>
      </NButton>
      <span v-if="figures.read > 0" class="estimate muted numeric" role="status">
        {{ figures.right }} of {{ figures.read }} right, so likely {{ figures.interval }} of all
      </span>
    </div>
  </ModalDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template: 220px / 1fr 1fr;
  gap: 12px;
}

.card {
  overflow-y: auto;
}

kbd {
  margin-inline-start: 6px;
}

.estimate {
  margin-inline-start: auto;
}
</style>
