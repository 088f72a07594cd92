<script setup lang="ts">
/** Spells out a change of a few characters, which may look alike or not show at all. */
import { ArrowRight } from '@lucide/vue';
import { codePoint } from '#main/contract/normalisation';
import type { Swap } from '#main/language/normalise/difference';

defineProps<{ swap: Swap }>();

const NAMES: Partial<Record<string, string>> = {
  ' ': 'space',
  '\t': 'tab',
  '\u00A0': 'no-break space',
  '\u00AD': 'soft hyphen',
  '\u200B': 'zero-width space',
  '\u200C': 'non-joiner',
  '\u200D': 'joiner',
  '\u2060': 'word joiner',
  '\uFEFF': 'byte-order mark',
};

function describe(character: string): { glyph?: string; name?: string } {
  if (/[\p{Z}\p{C}]/u.test(character)) return { name: NAMES[character] ?? codePoint(character) };
  // A mark needs a base to sit on.
  const glyph = /\p{M}/u.test(character) ? `\u25CC${character}` : character;
  return character < '\x80' ? { glyph } : { glyph, name: codePoint(character) };
}
</script>

<template>
  <li class="swap">
    <template v-for="(side, index) in [swap.from, swap.to]" :key="index">
      <ArrowRight v-if="index" role="img" aria-label="becomes" />
      <span v-if="!side">nothing</span>
      <template v-for="({ glyph, name }, at) in Array.from(side, describe)" :key="at">
        <bdi v-if="glyph">{{ glyph }}</bdi>
        <span v-if="name">{{ name }}</span>
      </template>
    </template>
  </li>
</template>

<style scoped>
.swap {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 0 8px;
  border-radius: 4px;
  background: var(--background);
  color: var(--muted);
  font-size: 11px;
  line-height: 24px;
}

bdi {
  color: var(--text);
  font-size: 14px;
}

.lucide {
  width: 12px;
}
</style>
