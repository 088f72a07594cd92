<script setup lang="ts">
/** One link: its sentences on each side, and the lines that join them. */
import { Check, Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { isDoubtful, SIDES, type ReviewLink, type Side } from '#main/contract/links';
import { useProject } from '#renderer/api/context.ts';
import PairCell from '#renderer/features/corpus/PairCell.vue';
import type { Editing } from './editing.ts';
import type { Place } from './moves.ts';
import type { Review } from './review.ts';

const { link, review } = defineProps<{
  link: ReviewLink;
  review: Review;
  editing: Editing;
  /** The selected sentence, if this link holds it. */
  selected?: Place;
}>();
defineEmits<{ select: [place: Place] }>();
const { from, to } = useProject();
const languages = { source: from, target: to };

const state = computed(() =>
  link.confirmed ? 'confirmed' : isDoubtful(link) ? 'doubtful' : 'sure',
);
const percent = computed(() => `${Math.floor(100 * link.confidence + 1e-6)}%`);
const sentencesOf = (side: Side): (Place & ReturnType<Review['sentence']>)[] =>
  link[side].map((number) => ({ side, number, text: '', ...review.sentence({ side, number }) }));
const is = (a: Place | undefined, b: Place): boolean => a?.side === b.side && a.number === b.number;
</script>

<template>
  <div class="link" :class="state" role="row" :aria-selected="!!selected">
    <div v-for="side in SIDES" :key="side" :class="side" role="presentation">
      <div
        v-for="{ number, text, original = text } in sentencesOf(side)"
        :key="number"
        class="sentence"
        :class="{
          selected: is(selected, { side, number }),
          picked: is(editing.picked, { side, number }),
        }"
        role="presentation"
        @mousedown="$emit('select', { side, number })"
        @dblclick="editing.act('edit')"
      >
        <span class="number numeric" aria-hidden="true">
          {{ number + 1 }} <Pencil v-if="original !== text" />
        </span>
        <PairCell
          :text
          :lang="languages[side]"
          :spans="[]"
          :original="is(selected, { side, number }) ? original : undefined"
          :editing="is(editing.open, { side, number })"
          @done="(edited, toOtherSide) => editing.finishEdit({ side, number }, edited, toOtherSide)"
        />
      </div>
      <p v-if="link[side].length === 0" class="nothing" role="gridcell">No match</p>
    </div>
    <div
      class="joint"
      role="gridcell"
      :aria-label="link.confirmed ? 'Confirmed' : `${state}, ${percent}`"
    >
      <span class="numeric">
        <Check v-if="link.confirmed" />
        <template v-else>{{ percent }}</template>
      </span>
    </div>
  </div>
</template>

<style scoped src="./link-row.css" />
