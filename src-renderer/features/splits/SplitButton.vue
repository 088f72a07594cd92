<script setup lang="ts">
/** Opens the dialog that holds out dev and test sets. */
import { Split } from '@lucide/vue';
import {
  NButton,
  NCheckbox,
  NCheckboxGroup,
  NRadioButton,
  NRadioGroup,
  useMessage,
} from 'naive-ui';
import { computed, ref, shallowRef } from 'vue';
import * as z from 'zod';
import type { CorpusSummary } from '#main/contract/corpus';
import { splitSettings, type SplitResult } from '#main/contract/splits';
import { useApi } from '#renderer/api/context.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import ModalDialog from '#renderer/components/ModalDialog.vue';
import SchemaFields from '#renderer/components/SchemaFields.vue';

const sizeFields = z.object({ dev: splitSettings.shape.dev, test: splitSettings.shape.test });

const { corpora } = defineProps<{ corpora: CorpusSummary[] }>();
const { client } = useApi();
const messages = useMessage();
const runner = useJobRunner();
const { job, busy } = runner;

const show = ref(false);
const chosen = ref<string[]>([]);
const perCorpus = ref(false);
const sizes = ref<z.infer<typeof sizeFields>>({});
const error = shallowRef<Error>();
const valid = computed(() => chosen.value.length > 0 && sizeFields.safeParse(sizes.value).success);

function open(): void {
  chosen.value = corpora.map(({ name }) => name);
  error.value = undefined;
  show.value = true;
}

async function split(): Promise<void> {
  const request = { ...sizes.value, corpora: chosen.value, perCorpus: perCorpus.value };
  error.value = undefined;
  try {
    const { heldOut, remaining } = await runner.run<SplitResult>(() =>
      client.splits.create(request),
    );
    messages.success(
      `Held out ${countOf(heldOut, 'pair')}, leaving ${countOf(remaining, 'pair')} for training.`,
    );
    show.value = false;
  } catch (failure) {
    if (!show.value) throw failure;
    error.value = failure as Error;
  }
}
</script>

<template>
  <NButton @click="open">
    <template #icon><Split /></template>
    Split
  </NButton>
  <ModalDialog
    v-model:show="show"
    title="Hold out dev and test sets"
    submit-label="Hold out"
    :busy
    :disabled="!valid"
    @submit="split"
  >
    <p class="muted">
      A dev set guides training, and a test set scores the finished model. Both are drawn at random
      and then frozen. Pairs that share a sentence stay together, so none leaks into training.
    </p>
    <div v-if="corpora.length > 1">
      <p class="label">Draw from</p>
      <NCheckboxGroup v-model:value="chosen" class="choices" aria-label="Draw from">
        <NCheckbox v-for="{ name, counts } in corpora" :key="name" :value="name">
          <bdi>{{ name }}</bdi> <span class="muted">· {{ countOf(counts.kept, 'pair') }}</span>
        </NCheckbox>
      </NCheckboxGroup>
    </div>
    <FormField
      v-if="chosen.length > 1"
      label="Sets"
      hint="Mixed sets give one score. Sets for each corpus show where a model is weak."
    >
      <NRadioGroup v-model:value="perCorpus">
        <NRadioButton :value="false" label="Mixed" />
        <NRadioButton :value="true" label="For each corpus" />
      </NRadioGroup>
    </FormField>
    <SchemaFields
      v-model="sizes"
      :schema="sizeFields"
      :labels="{ dev: 'Dev set', test: 'Test set' }"
    />
    <JobProgress :job />
    <ErrorNotice v-if="error" :error />
  </ModalDialog>
</template>

<style scoped>
.label {
  margin-bottom: 4px;
  font-weight: 500;
}

.choices {
  display: grid;
  gap: 4px;
  max-height: 160px;
  overflow: auto;
}
</style>
