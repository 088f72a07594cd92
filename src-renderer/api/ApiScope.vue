<script setup lang="ts">
/** Connects everything inside to one project, or to none, with a cache that ends with it. */
import { MutationCache, QueryCache, QueryClient, VUE_QUERY_CLIENT } from '@tanstack/vue-query';
import { onErrorCaptured, onUnmounted, provide } from 'vue';
import { YantaError } from '#main/contract/errors';
import { connect } from './connection';
import { API, injectRequired, TOKEN } from './context';
import { useShowError } from './errors';

const { projectId } = defineProps<{ projectId?: string }>();

const showError = useShowError();
// `meta: { inline: true }` says that the screen shows this error itself.
const queries = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, { meta }) => meta?.inline || showError(error),
  }),
  mutationCache: new MutationCache({
    onError: (error, _input, _context, { meta }) => meta?.inline || showError(error),
  }),
  // The core is on this computer: being offline does not matter, and a refusal is final.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});
queries.mount();
onUnmounted(() => {
  queries.unmount();
  queries.clear();
});

provide(VUE_QUERY_CLIENT, queries);
provide(API, connect(injectRequired(TOKEN), projectId));

// Whatever an event handler throws is shown. Only a fault of Yanta's goes on to the console.
onErrorCaptured((error) => {
  showError(error);
  if (!(error instanceof YantaError)) reportError(error);
  return false;
});
</script>

<template>
  <slot />
</template>
