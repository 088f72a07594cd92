<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { useMutation } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { useRouter } from 'vue-router';
import { useApi } from '#renderer/api/context.ts';

const { orpc } = useApi();
const router = useRouter();
const { mutate, isPending } = useMutation(
  orpc.sample.create.mutationOptions({ onSuccess: ({ id }) => router.push(`/p/${id}`) }),
);
</script>

<template>
  <NButton
    size="large"
    title="A small English–Nepali project, ready to train"
    :loading="isPending"
    @click="mutate(undefined)"
  >
    <template #icon><BookOpen /></template>
    Try the sample
  </NButton>
</template>
