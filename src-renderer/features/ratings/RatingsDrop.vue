<script setup lang="ts">
/** Takes in the files that reviewers send back, and says what became of each. */
import { useQueryClient } from '@tanstack/vue-query';
import { NButton, NInput } from 'naive-ui';
import { ref } from 'vue';
import { toFailure, type Failure } from '#main/contract/errors';
import { describeImport } from '#main/contract/ratings';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import FileDrop from '#renderer/components/FileDrop.vue';

interface Arrival {
  file: File;
  outcome?: string;
  error?: Failure;
  /** Set once the file's own name has clashed with a reviewer's. */
  reviewer?: string;
}

const { client, orpc, upload } = useApi();
const queries = useQueryClient();
const arrivals = ref<Arrival[]>([]);

async function take(arrival: Arrival): Promise<void> {
  try {
    const path = await upload(arrival.file);
    arrival.outcome = describeImport(
      await client.ratings.import({ path, reviewer: arrival.reviewer }),
    );
  } catch (error) {
    arrival.error = toFailure(error);
    arrival.reviewer ??= arrival.error.details?.reviewer as string | undefined;
  }
  await queries.invalidateQueries({ queryKey: orpc.ratings.key() });
}

async function takeAll(files: File[]): Promise<void> {
  arrivals.value = files.map((file) => ({ file }));
  for (const arrival of arrivals.value) await take(arrival);
}
</script>

<template>
  <FileDrop label="Reviewers’ files" accept=".json" multiple @files="takeAll">
    Drop the files that they send back here, or press to choose.
  </FileDrop>
  <template v-for="(arrival, index) in arrivals" :key="index">
    <p v-if="arrival.outcome" role="status">{{ arrival.outcome }}</p>
    <ErrorNotice v-else :error="arrival.error">
      <template v-if="arrival.reviewer !== undefined" #default>
        <NInput
          v-model:value="arrival.reviewer"
          size="small"
          :input-props="{ 'aria-label': 'Reviewer' }"
        />
        <NButton size="small" @click="take(arrival)">Import under this name</NButton>
      </template>
    </ErrorNotice>
  </template>
</template>
