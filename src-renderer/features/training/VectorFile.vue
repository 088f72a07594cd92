<script setup lang="ts">
import { X } from '@lucide/vue';
import { useMutation } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { useApi } from '#renderer/api/context.ts';
import FileDrop from '#renderer/components/FileDrop.vue';

defineProps<{ label: string }>();
const path = defineModel<string | undefined>({ required: true });

const api = useApi();
const { mutate, isPending } = useMutation({
  mutationFn: ([file]: File[]) => api.upload(file),
  onSuccess: (uploaded) => (path.value = uploaded),
});
</script>

<template>
  <div class="vector-file">
    <div v-if="path" class="card row">
      <p class="truncate">
        <span class="caption">{{ label }}</span><br />
        {{ path.split(/[\\/]/).at(-1) }}
      </p>
      <NButton size="small" quaternary :aria-label="`Remove ${label}`" @click="path = undefined">
        <X />
      </NButton>
    </div>
    <FileDrop v-else :label accept=".vec,.txt,.gz" @files="mutate">
      {{ isPending ? 'Copying…' : 'A fastText .vec or GloVe .txt file' }}
    </FileDrop>
  </div>
</template>

<style scoped>
.vector-file {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.vector-file > * {
  padding: 8px 12px;
}

.card {
  justify-content: space-between;
}
</style>
