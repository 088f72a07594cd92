<script setup lang="ts">
/** Lines that each have their own points. The legend gives the values under the pointer. */
import { useElementSize } from '@vueuse/core';
import uPlot from 'uplot';
import { computed, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { formatDuration } from '#main/contract/jobs';
import { useAppearance } from '#renderer/app/appearance.ts';
import type { Palette } from '#renderer/app/theme.ts';
import { formatCount } from '#renderer/components/format.ts';
import type { Line } from './chart-lines';
import LineKey from './LineKey.vue';
import 'uplot/dist/uPlot.min.css';

const {
  lines,
  across = 'seconds',
  height = 170,
} = defineProps<{
  title: string;
  lines: Line[];
  across?: 'seconds' | 'passes' | 'pairs';
  height?: number;
}>();

const MOST_DOTS = 20;
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800].concat(
  [1, 2, 4, 12, 24, 48, 120, 240].map((hours) => hours * 3600),
);
const X_AXES: Record<typeof across, uPlot.Axis> = {
  seconds: {
    incrs: TIME_STEPS,
    values: (_plot, ticks) => ticks.map((tick) => formatDuration(tick).replace(/ 0 \w+$/, '')),
  },
  passes: {},
  pairs: { values: (_plot, ticks) => ticks.map(formatCount) },
};

const { palette } = useAppearance();
const holder = useTemplateRef('holder');
const { width } = useElementSize(holder);
const plot = shallowRef<uPlot>();
const pointed = shallowRef<number>();
const empty = computed(() => lines.every(({ points }) => points.length === 0));

/** Lines that share a label, as a variant's seeds do, share a key that gives their mean. */
const legend = computed(() =>
  [...new Set(lines.map(({ label }) => label))].map((label) => {
    const same = lines.filter((line) => line.label === label);
    const values = same.flatMap(
      ({ points }) => points.findLast(([x]) => x <= (pointed.value ?? -1))?.[1] ?? [],
    );
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { line: same[0], value: values.length > 0 ? mean.toFixed(2) : '' };
  }),
);

function createPlot(element: HTMLElement, colours: Palette): uPlot {
  const axis = {
    stroke: colours.muted,
    font: '11px "Noto Sans Variable"',
    grid: { stroke: colours.border, width: 1 },
    ticks: { show: false },
  };
  const options: uPlot.Options = {
    width: element.clientWidth,
    height,
    padding: [8, 20, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: (_plot, _min, max) => [0, max || 1] },
      y: { range: (_plot, _min, max) => uPlot.rangeNum(0, max || 1, 0.05, true) },
    },
    axes: [
      { ...axis, size: 24, space: 80, grid: { show: false }, ...X_AXES[across] },
      { ...axis, size: 32 },
    ],
    series: [
      {},
      ...lines.map(({ colour, dashed }, index) => ({
        stroke: colours[colour],
        width: 1.75,
        dash: dashed ? [5, 4] : undefined,
        spanGaps: true,
        // uPlot would judge by all lines' points, and hide a first one that has no line to it yet.
        points: {
          size: 5,
          fill: colours[colour],
          show: () => lines[index]?.points.length <= MOST_DOTS,
        },
      })),
    ],
    hooks: { setCursor: [({ cursor, data }) => (pointed.value = data[0][cursor.idx ?? -1])] },
  };
  return new uPlot(options, [[], ...lines.map(() => [])], element);
}

function alignedData(): uPlot.AlignedData {
  const xs = [...new Set(lines.flatMap(({ points }) => points.map(([x]) => x)))];
  xs.sort((a, b) => a - b);
  const known = lines.map(({ points }) => new Map(points));
  return [xs, ...known.map((ys) => xs.map((x) => ys.get(x)))];
}

const design = (): string =>
  across + lines.map(({ colour, dashed }) => `${colour} ${dashed}`).join();
watch([holder, palette, design], ([element, colours], _old, onCleanup) => {
  if (!element) return;
  const created = (plot.value = createPlot(element, colours));
  onCleanup(() => created.destroy());
});
watchEffect(() => plot.value?.setData(alignedData()), { flush: 'post' });
watch(width, () => plot.value?.setSize({ width: width.value, height }));
</script>

<template>
  <figure class="card" :aria-label="title">
    <figcaption class="row">
      <h2>{{ title }}</h2>
      <slot />
    </figcaption>
    <div ref="holder" :class="{ hidden: empty }" />
    <div class="legend row caption">
      <span v-for="{ line, value } in legend" :key="line.label" class="key row">
        <LineKey :line />
        <bdi>{{ line.label }}</bdi>
        <span class="value numeric">{{ value }}</span>
      </span>
    </div>
    <p v-if="empty" class="waiting muted">Nothing measured yet.</p>
  </figure>
</template>

<style scoped>
figure {
  position: relative;
  padding: 10px 12px 8px;
  overflow: hidden;
}

h2 {
  flex: 1;
  padding-left: 4px;
  font-size: 13px;
}

.legend {
  flex-wrap: wrap;
  gap: 0 6px;
  padding-left: 32px;
}

.key {
  gap: 5px;
}

.value {
  min-width: 34px;
  color: var(--text);
}

.hidden {
  visibility: hidden;
}

.waiting {
  position: absolute;
  inset: 45% 0 auto;
  text-align: center;
}
</style>
