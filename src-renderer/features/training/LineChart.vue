<script setup lang="ts">
/** Lines over a run's time. The legend gives the values under the pointer. */
import { useElementSize } from '@vueuse/core';
import uPlot from 'uplot';
import { computed, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { formatDuration } from '#main/contract/jobs';
import { useAppearance } from '#renderer/app/appearance.ts';
import type { Palette } from '#renderer/app/theme.ts';
import 'uplot/dist/uPlot.min.css';

export interface Line {
  label: string;
  colour: keyof Palette;
  /** One for each moment; undefined where nothing was measured. */
  values: (number | undefined)[];
}

const { seconds, lines } = defineProps<{ title: string; seconds: number[]; lines: Line[] }>();

const HEIGHT = 170;
const MOST_DOTS = 20;
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800].concat(
  [1, 2, 4, 12, 24, 48, 120, 240].map((hours) => hours * 3600),
);

const { palette } = useAppearance();
const holder = useTemplateRef('holder');
const { width } = useElementSize(holder);
const plot = shallowRef<uPlot>();
const pointed = shallowRef<(number | null)[]>([]);
const empty = computed(() => lines.every(({ values }) => values.every((y) => y === undefined)));

function createPlot(element: HTMLElement, colours: Palette): uPlot {
  const axis = {
    stroke: colours.muted,
    font: '11px "Noto Sans Variable"',
    grid: { stroke: colours.border, width: 1 },
    ticks: { show: false },
  };
  const options: uPlot.Options = {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [8, 20, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, dataIdx: nearestMeasured },
    scales: {
      x: { time: false, range: (_plot, _min, max) => [0, max || 1] },
      y: { range: (_plot, _min, max) => uPlot.rangeNum(0, max || 1, 0.05, true) },
    },
    axes: [
      {
        ...axis,
        size: 24,
        space: 80,
        incrs: TIME_STEPS,
        grid: { show: false },
        values: (_plot, ticks) => ticks.map((tick) => formatDuration(tick).replace(/ 0 \w+$/, '')),
      },
      { ...axis, size: 32 },
    ],
    series: [
      {},
      ...lines.map(({ colour }) => ({
        stroke: colours[colour],
        width: 1.75,
        spanGaps: true,
        points: { size: 5, fill: colours[colour], show: isSparse },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => (pointed.value = cursor.idxs?.slice(1) ?? [])] },
  };
  return new uPlot(options, [[], ...lines.map(() => [])], element);
}

/** The dev set is scored at few of the moments, so each line shows its last value up to here. */
function nearestMeasured({ data }: uPlot, line: number, index: number): number | null {
  let found = index;
  while (found >= 0 && data[line][found] === undefined) found--;
  return found < 0 ? null : found;
}

/** uPlot would judge by all moments, and hide a first dev score that has no line to it yet. */
function isSparse({ data }: uPlot, line: number): boolean {
  return [...data[line]].filter((value) => value !== undefined).length <= MOST_DOTS;
}

watch([holder, palette], ([element, colours], _old, onCleanup) => {
  if (!element) return;
  const created = (plot.value = createPlot(element, colours));
  onCleanup(() => created.destroy());
});
watchEffect(() => plot.value?.setData([seconds, ...lines.map(({ values }) => values)]));
watch(width, () => plot.value?.setSize({ width: width.value, height: HEIGHT }));
</script>

<template>
  <figure class="card" :aria-label="title">
    <figcaption class="row">
      <h2>{{ title }}</h2>
      <span v-for="({ label, colour, values }, line) in lines" :key="label" class="key row caption">
        <i :style="{ background: palette[colour] }" />
        {{ label }}
        <span class="numeric">{{ values[pointed[line] ?? -1]?.toFixed(2) }}</span>
      </span>
    </figcaption>
    <div ref="holder" :class="{ hidden: empty }" />
    <p v-if="empty" class="waiting muted">Nothing measured yet.</p>
  </figure>
</template>

<style scoped>
figure {
  position: relative;
  padding: 10px 12px 4px;
  overflow: hidden;
}

h2 {
  flex: 1;
  padding-left: 4px;
  font-size: 13px;
}

.key {
  gap: 5px;
}

i {
  width: 12px;
  height: 3px;
  border-radius: 2px;
}

.hidden {
  visibility: hidden;
}

.waiting {
  position: absolute;
  inset: 50% 0 auto;
  text-align: center;
}
</style>
