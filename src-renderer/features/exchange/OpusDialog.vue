<script setup lang="ts">
/** The corpora that OPUS has for the project's languages. It goes online only at a button. */
import { Check } from '@lucide/vue';
import { useMutation, useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { describeOpusSize, type ImportResult, type OpusCorpus } from '#main/contract/exchange';
import { useApi, useProject } from '#renderer/api/context.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languagePair } from '#renderer/components/languages.ts';
import ModalDialog from '#renderer/components/ModalDialog.vue';

const show = defineModel<boolean>('show', { required: true });
const { client, orpc } = useApi();
const project = useProject();
const { run, job, busy } = useJobRunner();
const { data: corpora } = useQuery(orpc.corpus.list.queryOptions());

// Not a query: a query would ask again by itself whenever a job ends.
const {
  mutate: search,
  data: found,
  error,
  isPending,
} = useMutation(orpc.exchange.listOpus.mutationOptions({ meta: { inline: true } }));

function isImported({ name }: OpusCorpus): boolean {
  return corpora.value?.some((corpus) => corpus.name.toLowerCase() === name.toLowerCase()) ?? false;
}

async function take({ name, url }: OpusCorpus): Promise<void> {
  await run<ImportResult>(() => client.exchange.importOpus({ name, url }));
}
</script>

<template>
  <ModalDialog
    v-model:show="show"
    title="Find corpora on OPUS"
    :width="620"
    :submit-label="found ? undefined : 'Go online and search'"
    :busy="isPending"
    @submit="search(undefined)"
  >
    <p v-if="!found">
      OPUS is a public collection of translated texts. Searching it for {{ languagePair(project) }}
      sends the two language codes and nothing else.
    </p>
    <p v-else-if="found.length === 0">OPUS has nothing for {{ languagePair(project) }}.</p>
    <template v-else>
      <div class="found">
        <table class="plain-table">
          <thead>
            <tr>
              <th>Corpus</th>
              <th class="numeric">Size</th>
              <th class="action" />
            </tr>
          </thead>
          <tbody>
            <tr v-for="corpus in found" :key="corpus.url">
              <td>
                {{ corpus.name }} <span class="muted">{{ corpus.version }}</span>
              </td>
              <td class="numeric muted">{{ describeOpusSize(corpus) }}</td>
              <td class="action">
                <span v-if="isImported(corpus)" class="row imported"><Check /> Imported</span>
                <NButton
                  v-else
                  size="small"
                  :disabled="busy"
                  :aria-label="`Import ${corpus.name}`"
                  @click="take(corpus)"
                >
                  Import
                </NButton>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <p class="muted caption">
        Each corpus has its own licence, and much was gathered by machine: clean it before you
        train.
      </p>
    </template>
    <ErrorNotice :error />
    <JobProgress :job />
  </ModalDialog>
</template>

<style scoped>
.found {
  max-height: max(160px, 100vh - 330px);
  overflow-y: auto;
}

td {
  height: 28px;
  vertical-align: middle;
}

.action {
  width: 100px;
  text-align: end;
}

.imported {
  justify-content: end;
  gap: 4px;
  color: var(--success);
}
</style>
