<script setup lang="ts">
import { useMutation, useQueryClient } from '@tanstack/vue-query';
import { NCheckbox, NInput, NInputNumber, NSelect } from 'naive-ui';
import { computed, reactive } from 'vue';
import { useRouter } from 'vue-router';
import type { Evaluation } from '#main/contract/evaluation';
import { REVIEW_KINDS, reviewKind, reviewOptions } from '#main/contract/ratings';
import type { Review, ReviewKind } from '#main/contract/ratings';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';

const HINTS: Record<ReviewKind, string> = {
  direct: 'A score from 0 to 100 for each translation, as in WMT.',
  adequacy: 'From 1 to 5, how much of the meaning each translation keeps. The quickest.',
  pairwise: 'The better of two translations. The best at telling close systems apart.',
  spans: 'Each error marked and graded. The slowest, but it shows what is wrong.',
};
const KINDS = reviewKind.options.map((value) => ({ value, label: REVIEW_KINDS[value].label }));
const SHOWN = [
  { value: 'source', label: 'The source' },
  { value: 'reference', label: 'The reference' },
  { value: 'both', label: 'Both' },
];

const { evaluations, taken } = defineProps<{ evaluations: Evaluation[]; taken: Review[] }>();
const show = defineModel<boolean>('show', { required: true });

const { orpc } = useApi();
const queries = useQueryClient();
const router = useRouter();
const request = reactive({
  ...reviewOptions.parse({}),
  name: `Review ${(taken.at(0)?.id ?? 0) + 1}`,
  evaluations: evaluations.map(({ id }) => id),
});
const rateReference = computed(() => request.rateReference && request.show === 'source');
const mostItems = computed(() => {
  const systems = request.evaluations.length + Number(rateReference.value);
  const each = request.kind === 'pairwise' && systems === 2 ? 1 : systems;
  return each * Math.min(request.sentences, evaluations[0].size);
});

const { mutate, error, isPending } = useMutation(
  orpc.ratings.create.mutationOptions({
    meta: { inline: true },
    async onSuccess({ id }) {
      await queries.invalidateQueries({ queryKey: orpc.ratings.key() });
      await router.push({ name: 'human-review', params: { reviewId: id } });
    },
  }),
);
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="New human review"
    submit-label="Create"
    :busy="isPending"
    :disabled="request.evaluations.length === 0 || !request.sentences"
    @submit="mutate({ ...request, rateReference })"
  >
    <FormField label="Name"><NInput v-model:value="request.name" /></FormField>
    <FormField label="Kind" :hint="HINTS[request.kind]">
      <NSelect v-model:value="request.kind" :options="KINDS" />
    </FormField>
    <FormField label="Systems">
      <NSelect
        v-model:value="request.evaluations"
        :options="evaluations.map(({ id, system }) => ({ value: id, label: system }))"
        multiple
      />
    </FormField>
    <div class="pair">
      <FormField label="Sentences" :hint="`Up to ${countOf(mostItems, 'item')} for each reviewer.`">
        <NInputNumber
          v-model:value="request.sentences"
          :min="1"
          :precision="0"
          :show-button="false"
        />
      </FormField>
      <FormField label="Judge against" hint="A reference suits monolingual readers.">
        <NSelect v-model:value="request.show" :options="SHOWN" />
      </FormField>
    </div>
    <NCheckbox v-if="request.show === 'source'" v-model:checked="request.rateReference">
      Hide the reference among the systems, to see how far they are from it
    </NCheckbox>
    <ErrorNotice :error />
  </ModalDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 16px;
}
</style>
