<script setup lang="ts">
import { useMutation } from '@tanstack/vue-query';
import { NCheckbox, NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import { loopOptions } from '#main/contract/alignment';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FormField from '#renderer/components/FormField.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';
import { useModels } from '#renderer/features/training/models.ts';

const USUAL_ROUNDS = 3;
const mainSettings = loopOptions.pick({ minutes: true }).extend({
  rounds: loopOptions.shape.rounds.unwrap().default(USUAL_ROUNDS).describe('at most'),
});
const otherSettings = loopOptions.omit({ rounds: true, minutes: true });

const { name } = defineProps<{ name: string }>();
const show = defineModel<boolean>('show', { required: true });
const { mutate, error, isPending } = useMutation(
  useApi().orpc.alignment.start.mutationOptions({
    meta: { inline: true },
    onSuccess: () => (show.value = false),
  }),
);

const models = useModels();
const options = computed(() =>
  (models.value ?? []).filter(({ best }) => best).map(({ name }) => ({ value: name, label: name })),
);
const model = ref<string | null>(null);
const trains = ref(true);
const settings = ref({});
const loop = computed(() =>
  trains.value ? otherSettings.extend(mainSettings.shape).safeParse(settings.value).data : {},
);
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Align again"
    submit-label="Start"
    :busy="isPending"
    :disabled="!loop"
    @submit="mutate({ ...loop, name, model: model ?? undefined })"
  >
    <p class="muted">
      Yanta aligns the documents again, with your corrections and the project's corpora as evidence.
      What you confirmed, rejected or edited stays, and you can go on reviewing meanwhile.
    </p>
    <FormField
      v-if="options.length > 0"
      label="Model"
      hint="Its translation is further evidence. Either direction will do."
    >
      <NSelect v-model:value="model" :options placeholder="None" clearable />
    </FormField>
    <NCheckbox v-model:checked="trains">
      Then train on the accepted pairs and align again, until the yield stops growing
    </NCheckbox>
    <template v-if="trains">
      <SchemaFields v-model="settings" :schema="mainSettings" />
      <details>
        <summary class="muted">More settings</summary>
        <SchemaFields v-model="settings" :schema="otherSettings" />
      </details>
    </template>
    <ErrorNotice :error />
  </ModalDialog>
</template>

<style scoped>
summary {
  cursor: pointer;
}

details > :last-child {
  margin-top: 12px;
}
</style>
