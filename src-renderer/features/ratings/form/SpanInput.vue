<script setup lang="ts">
/** Marks errors on whole words: in the translation, or, for what it omits, in the given text. */
import { computed, ref } from 'vue';
import type { Span } from '#main/contract/checks';
import { severity, type ErrorSpan, type Severity } from '#main/contract/ratings';
import { overlaps } from '#main/language/links/sentence';
import { forEachWord } from '#main/language/words';
import { textDirection } from '#renderer/components/languages.ts';
import KeyButton from './KeyButton.vue';
import { onKey } from './keys.ts';
import TextBlock from './TextBlock.vue';

type Side = ErrorSpan['side'];

const LABELS: Record<Severity, string> = {
  minor: 'Minor: reads badly',
  major: 'Major: changes the meaning',
  critical: 'Critical: harmful or nonsense',
};

const { texts } = defineProps<{
  texts: Record<Side, { label: string; text: string; lang: string }>;
}>();
const errors = defineModel<ErrorSpan[]>({ default: () => [] });

/** Words, and the punctuation between them. */
function piecesOf(text: string): Span[] {
  const pieces: Span[] = [];
  const addSigns = (until: number): void => {
    const from = pieces.at(-1)?.end ?? 0;
    for (const { 0: signs, index } of text.slice(from, until).matchAll(/\S+/g)) {
      pieces.push({ start: from + index, end: from + index + signs.length });
    }
  };
  forEachWord(text, (start, end) => {
    addSigns(start);
    pieces.push({ start, end });
  });
  addSigns(text.length);
  return pieces;
}

const pieces = { given: piecesOf(texts.given.text), output: piecesOf(texts.output.text) };
const cursor = ref({
  side: (pieces.output.length ? 'output' : 'given') as Side,
  anchor: 0,
  head: 0,
});
const selection = computed(() => {
  const { side, anchor, head } = cursor.value;
  const [first, last] = [Math.min(anchor, head), Math.max(anchor, head)];
  return { side, start: pieces[side][first].start, end: pieces[side][last].end };
});

function touches(span: Span & { side: Side }, side: Side, piece: Span): boolean {
  return span.side === side && overlaps(span, piece);
}

/** Each piece and the space before it, with their classes. */
function runsOf(side: Side): { text: string; index: number; classes: unknown[] }[] {
  return pieces[side].flatMap((piece, index) =>
    [{ start: pieces[side][index - 1]?.end ?? 0, end: piece.start }, piece].map((run) => ({
      text: texts[side].text.slice(run.start, run.end),
      index,
      classes: [
        errors.value.find((error) => touches(error, side, run))?.severity,
        { selected: touches(selection.value, side, run) },
      ],
    })),
  );
}

function select(side: Side, head: number, extend = false): void {
  if (head < 0 || head >= pieces[side].length) return;
  const keepsAnchor = extend && side === cursor.value.side;
  cursor.value = { side, head, anchor: keepsAnchor ? cursor.value.anchor : head };
}

/** Replaces the marks under the selection, with one or with none. */
function mark(grade?: Severity): void {
  const span = selection.value;
  const others = errors.value.filter((error) => !touches(error, span.side, span));
  errors.value = grade ? [...others, { ...span, severity: grade }] : others;
}

onKey((key, { shiftKey }) => {
  const { side, head } = cursor.value;
  const forward = textDirection(texts[side].lang, texts[side].text) === 'rtl' ? -1 : 1;
  if (key === 'ArrowRight') select(side, head + forward, shiftKey);
  else if (key === 'ArrowLeft') select(side, head - forward, shiftKey);
  else if (key === 'Home') select(side, 0, shiftKey);
  else if (key === 'End') select(side, pieces[side].length - 1, shiftKey);
  else if (key === 'ArrowUp') select('given', 0);
  else if (key === 'ArrowDown') select('output', 0);
  else if (/^[123]$/.test(key)) mark(severity.options[Number(key) - 1]);
  else if (/^(0|Backspace|Delete)$/.test(key)) mark();
  else return false;
  return true;
});
</script>

<template>
  <template v-for="(block, side) in texts" :key="side">
    <TextBlock v-bind="block" :judged="side === 'output'">
      <div class="segment" :lang="block.lang" :dir="textDirection(block.lang, block.text)">
        <span
          v-for="(run, at) in runsOf(side)"
          :key="at"
          :class="run.classes"
          @mousedown.prevent="select(side, run.index, $event.shiftKey)"
          @mouseenter="$event.buttons === 1 && select(side, run.index, true)"
          v-text="run.text"
        />
      </div>
    </TextBlock>
    <slot v-if="side === 'given'" />
  </template>
  <div class="row grades">
    <KeyButton
      v-for="(grade, index) in severity.options"
      :key="grade"
      :keys="String(index + 1)"
      @click="mark(grade)"
    >
      <span class="swatch" :class="grade" />
      {{ LABELS[grade] }}
    </KeyButton>
    <KeyButton keys="0" @click="mark()">Clear</KeyButton>
  </div>
</template>

<style scoped>
.segment span {
  cursor: pointer;
}

.selected {
  box-shadow:
    0 2px 0 var(--accent),
    inset 0 0 0 20px color-mix(in srgb, var(--accent) 12%, transparent);
}

.minor {
  background: var(--mark);
}

.major {
  background: color-mix(in srgb, var(--danger) 32%, var(--surface));
}

.critical {
  background: var(--danger);
  color: var(--surface);
}

.grades {
  flex-wrap: wrap;
}

.swatch {
  width: 12px;
  height: 12px;
  border-radius: 3px;
}
</style>
