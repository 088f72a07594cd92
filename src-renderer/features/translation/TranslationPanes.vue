<script setup lang="ts">
import { ArrowLeftRight, Check, Copy } from '@lucide/vue';
import { refAutoReset } from '@vueuse/core';
import { NButton, NSpin } from 'naive-ui';
import { computed, onActivated, onMounted, ref, useTemplateRef } from 'vue';
import { DEVICE_NAMES } from '#main/contract/devices';
import type { Model } from '#main/contract/training';
import { MAX_TYPED_CHARACTERS, type TranslationSettings } from '#main/contract/translation';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf, formatCount } from '#renderer/components/format.ts';
import { languageName } from '#renderer/components/languages.ts';
import SegmentInput from '#renderer/components/SegmentInput.vue';
import SegmentText from '#renderer/components/SegmentText.vue';
import { useLiveTranslation } from './live-translation';

const { model, settings } = defineProps<{
  model: Model;
  /** Undefined while one of them is out of range. */
  settings?: Omit<TranslationSettings, 'model'>;
}>();

const { client } = useApi();
const text = defineModel<string>({ required: true });
const tooLong = computed(() => text.value.length > MAX_TYPED_CHARACTERS);
const turned = ref(false);
const direction = computed(() =>
  turned.value && model.setup?.bothDirections ? { from: model.to, to: model.from } : model,
);
const { output, device, error, busy } = useLiveTranslation(
  (request) => client.translation.translate(request),
  computed(() =>
    settings && text.value.trim() && !tooLong.value
      ? { ...settings, model: model.name, from: direction.value.from, text: text.value }
      : undefined,
  ),
  () => `${model.createdAt} ${model.best?.step} ${model.state}`,
);
const tooLongError = {
  message: `This is over ${formatCount(MAX_TYPED_CHARACTERS)} characters. Translate it in parts, or as a file with yanta translate.`,
};

function turn(): void {
  turned.value = !turned.value;
  if (output.value && !busy.value) text.value = output.value;
}

const copied = refAutoReset(false, 1500);
async function copy(): Promise<void> {
  await navigator.clipboard.writeText(output.value);
  copied.value = true;
}

const input = useTemplateRef('input');
const focus = (): void => input.value?.$el.focus();
onMounted(focus);
onActivated(focus);
</script>

<template>
  <div class="panes">
    <section>
      <header class="row">
        <h2>{{ languageName(direction.from) }}</h2>
        <span v-if="text" class="caption numeric">{{ countOf(text.length, 'character') }}</span>
        <NButton v-if="model.setup?.bothDirections" size="small" quaternary @click="turn">
          <template #icon><ArrowLeftRight /></template>
          Other way
        </NButton>
      </header>
      <SegmentInput
        ref="input"
        v-model="text"
        class="text"
        :lang="direction.from"
        aria-label="Text to translate"
        placeholder="Type or paste text here"
      />
    </section>
    <section class="result">
      <header class="row">
        <h2>{{ languageName(direction.to) }}</h2>
        <NSpin v-if="busy" :size="14" />
        <span v-else-if="output && device" class="caption">on {{ DEVICE_NAMES[device] }}</span>
        <NButton size="small" quaternary :disabled="!output || busy" @click="copy">
          <template #icon><component :is="copied ? Check : Copy" /></template>
          {{ copied ? 'Copied' : 'Copy' }}
        </NButton>
      </header>
      <ErrorNotice class="notice" :error="tooLong ? tooLongError : error" />
      <SegmentText
        class="text"
        :class="{ muted: busy }"
        :text="output"
        :lang="direction.to"
        role="status"
        aria-label="Translation"
        :aria-busy="busy"
      />
    </section>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 16px;
  min-height: 0;
  padding: 20px var(--gutter) var(--gutter);
}

section {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

section:has(textarea:focus) {
  border-color: var(--accent);
}

.result {
  background: var(--background);
}

header {
  flex: none;
  height: 42px;
  padding: 0 12px 0 16px;
  border-bottom: 1px solid var(--border);
}

h2 {
  flex: 1;
  font-size: 13px;
}

section .text {
  flex: 1;
  min-height: 0;
  padding: 12px 16px;
  overflow-y: auto;
  font-size: 16px;
}

.notice {
  margin: 12px 16px 0;
}
</style>
