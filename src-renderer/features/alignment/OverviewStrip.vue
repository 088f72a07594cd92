<script setup lang="ts">
/** The whole alignment from top to bottom, with its doubtful and confirmed stretches. */
import { computed } from 'vue';
import { isDoubtful, type ReviewLink } from '#main/contract/links';

const MOST_BANDS = 200;

const { links } = defineProps<{ links: ReviewLink[]; index: number }>();
const emit = defineEmits<{ jump: [index: number] }>();

const count = computed(() => Math.min(MOST_BANDS, links.length));
const startOf = (band: number): number => Math.floor((band * links.length) / count.value);
const bands = computed(() =>
  Array.from({ length: count.value }, (_, band) => {
    const own = links.slice(startOf(band), startOf(band + 1));
    const doubts = own.filter(isDoubtful).length;
    return {
      // A single doubtful link must still show among many sure ones.
      doubt: doubts > 0 ? 0.3 + (0.7 * doubts) / own.length : 0,
      confirmed: own.some((link) => link.confirmed),
    };
  }),
);

/** Goes to the first doubtful link under the pointer, if there is one. */
function point(event: PointerEvent): void {
  const strip = event.currentTarget as Element;
  if (event.type === 'pointerdown') strip.setPointerCapture(event.pointerId);
  if (!strip.hasPointerCapture(event.pointerId)) return;
  const { top, height } = strip.getBoundingClientRect();
  const band = Math.max(0, Math.floor(((event.clientY - top) / height) * count.value));
  const doubt = links.slice(startOf(band), startOf(band + 1)).findIndex(isDoubtful);
  emit('jump', startOf(band) + Math.max(0, doubt));
}
</script>

<template>
  <div
    class="strip"
    role="img"
    aria-label="Overview"
    title="Doubtful stretches are amber, and confirmed links green. Press to go there."
    @pointerdown.prevent="point"
    @pointermove="point"
  >
    <svg :viewBox="`0 0 4 ${count}`" preserveAspectRatio="none" shape-rendering="crispEdges">
      <template v-for="({ doubt, confirmed }, y) in bands" :key="y">
        <rect v-if="doubt" class="doubt" :y width="4" height="1" :opacity="doubt" />
        <rect v-if="confirmed" class="confirmed" :y width="1.5" height="1" />
      </template>
    </svg>
    <div class="here" :style="{ top: `${(100 * (index + 0.5)) / links.length}%` }" />
  </div>
</template>

<style scoped>
.strip {
  position: relative;
  flex: none;
  width: 20px;
  margin: 8px 10px 8px 4px;
  border-radius: 3px;
  background: var(--hover);
  cursor: pointer;
  touch-action: none;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.doubt {
  fill: var(--warning);
}

.confirmed {
  fill: var(--accent);
}

.here {
  position: absolute;
  inset-inline: -4px;
  height: 6px;
  margin-top: -3px;
  border: 1.5px solid var(--text);
  border-radius: 3px;
}
</style>
