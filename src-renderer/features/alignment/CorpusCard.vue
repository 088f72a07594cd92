<script setup lang="ts">
import { NButton } from 'naive-ui';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { describeUpdate, type Alignment, type CorpusUpdate } from '#main/contract/alignment';
import { useApi } from '#renderer/api/context.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import { countOf } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';

const { alignment } = defineProps<{ alignment: Alignment }>();
const { client } = useApi();
const { run, job, busy } = useJobRunner();
const outcome = ref('');

async function make(): Promise<void> {
  const update = await run<CorpusUpdate>(() => client.alignment.makeCorpus({ id: alignment.id }));
  outcome.value = describeUpdate(update);
}
</script>

<template>
  <section class="card stack" aria-label="Corpus">
    <h2>Corpus</h2>
    <p v-if="outcome" role="status">{{ outcome }}</p>
    <p v-else-if="alignment.corpora.length > 0" class="muted">
      Update it after you correct links or align again. Your work on the corpus itself stays.
    </p>
    <p v-else class="muted">
      Makes the {{ countOf(alignment.accepted, 'accepted pair') }} a training corpus, in which each
      remembers its documents. Doubtful links stay out until you accept them.
    </p>
    <JobProgress :job />
    <footer class="row">
      <NButton :disabled="busy" @click="make">
        {{ alignment.corpora.length > 0 ? 'Update the corpus' : 'Make a corpus' }}
      </NButton>
      <RouterLink
        v-for="{ id, name } in alignment.corpora"
        :key="id"
        class="truncate"
        :to="{ name: 'corpus', params: { corpusId: id } }"
      >
        Open <bdi>{{ name }}</bdi>
      </RouterLink>
    </footer>
  </section>
</template>
