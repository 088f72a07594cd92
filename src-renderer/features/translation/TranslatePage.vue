<script setup lang="ts">
import { Languages, SlidersHorizontal } from '@lucide/vue';
import { NButton, NSelect } from 'naive-ui';
import { computed, ref, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { translationSettings, type TranslationSettings } from '#main/contract/translation';
import EmptyState from '#renderer/components/EmptyState.vue';
import PageFrame from '#renderer/components/PageFrame.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';
import { modelLanguages, useModels } from '#renderer/features/training/models.ts';
import TranslationPanes from './TranslationPanes.vue';

// The shell keeps this page alive by its name, so that a look at another screen loses no text.
defineOptions({ name: 'TranslatePage' });

const route = useRoute();
const router = useRouter();
const models = useModels();

const usable = computed(() => models.value?.filter(({ best }) => best) ?? []);
const chosen = ref<string>();
watchEffect(() => {
  if (route.name === 'translate' && route.query.model) chosen.value = String(route.query.model);
});
const model = computed(
  () => usable.value.find(({ name }) => name === chosen.value) ?? usable.value.at(0),
);
const options = computed(() =>
  usable.value.map((each) => ({
    value: each.name,
    label: `${each.name} · ${modelLanguages(each)}`,
  })),
);

const text = ref('');
const searchSettings = translationSettings.omit({ model: true });
const settings = ref<Partial<TranslationSettings>>({});
const showSettings = ref(false);
const validSettings = computed(() => searchSettings.safeParse(settings.value).data);
</script>

<template>
  <PageFrame
    title="Translate"
    :subtitle="model?.state === 'training' ? 'Still learning' : ''"
    flush
  >
    <template v-if="model" #actions>
      <NSelect
        class="models"
        aria-label="Model"
        :value="model.name"
        :options
        @update:value="router.replace({ query: { model: $event } })"
      />
      <NButton :aria-expanded="showSettings" @click="showSettings = !showSettings">
        <template #icon><SlidersHorizontal /></template>
        Settings
      </NButton>
    </template>
    <SchemaFields
      v-if="showSettings"
      v-model="settings"
      class="settings"
      :schema="searchSettings"
    />
    <TranslationPanes v-if="model" v-model="text" :model :settings="validSettings" />
    <EmptyState v-else-if="models" :icon="Languages" title="No model to translate with yet">
      {{
        models.some(({ state }) => state === 'training')
          ? 'A model is training. It can translate as soon as it has been scored once.'
          : 'Train one on your corpora. A few minutes are enough for a first try.'
      }}
      <template #actions>
        <NButton type="primary" @click="router.push({ name: 'train' })">Go to Train</NButton>
      </template>
    </EmptyState>
  </PageFrame>
</template>

<style scoped>
.models {
  width: 320px;
}

.settings {
  grid-template-columns: repeat(3, minmax(0, 280px));
  padding: 14px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
