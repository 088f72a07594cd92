<script setup lang="ts">
import { Activity, CircleAlert } from '@lucide/vue';
import { onKeyStroke } from '@vueuse/core';
import { NPopover, NProgress } from 'naive-ui';
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue';
import { isActive } from '#main/contract/jobs';
import { useJobs } from '#renderer/api/jobs.ts';
import { onShortcut, shortcutLabel } from '#renderer/components/shortcuts.ts';
import JobItem from './JobItem.vue';

const { jobs } = useJobs();
const open = ref(false);
const button = useTemplateRef('button');
const tray = useTemplateRef('tray');

const active = computed(() => jobs.value.filter(isActive));
const listed = computed(() => [...active.value, ...jobs.value.filter((job) => !isActive(job))]);
const running = computed(() => active.value.find(({ state }) => state === 'running'));

const failed = computed(() => jobs.value.filter(({ state }) => state === 'failed'));
const seen = ref(new Set<number>());
const unseenFailure = computed(() => failed.value.some(({ id }) => !seen.value.has(id)));
// Failures from before this page opened stay in the list, but raise no flag.
watch(jobs, () => failed.value.forEach(({ id }) => seen.value.add(id)), { once: true });
watchEffect(() => {
  if (open.value) for (const { id } of failed.value) seen.value.add(id);
});

watch(tray, (element) => element?.focus());
onShortcut('KeyJ', () => (open.value = !open.value));
onKeyStroke('Escape', () => {
  if (open.value) button.value?.focus();
  open.value = false;
});
</script>

<template>
  <NPopover
    v-model:show="open"
    trigger="click"
    placement="right-end"
    :show-arrow="false"
    style="margin-left: 16px; border-radius: var(--radius)"
    raw
  >
    <template #trigger>
      <button ref="button" :aria-expanded="open" :title="shortcutLabel('J')" aria-label="Jobs">
        <span class="row">
          <CircleAlert v-if="unseenFailure" class="failure" />
          <Activity v-else />
          Jobs
          <span v-if="active.length" class="count numeric">{{ active.length }}</span>
          <span v-else-if="unseenFailure" class="failure note">failed</span>
        </span>
        <template v-if="running">
          <span class="caption truncate">{{ running.title }}</span>
          <NProgress
            :percentage="100 * (running.progress?.fraction ?? 0)"
            :height="3"
            :show-indicator="false"
            color="var(--accent)"
          />
        </template>
      </button>
    </template>
    <section ref="tray" class="tray" aria-label="Jobs" tabindex="-1">
      <h2>Jobs</h2>
      <ul v-if="listed.length">
        <JobItem v-for="job in listed" :key="job.id" :job="job" />
      </ul>
      <p v-else class="muted">
        Nothing yet. Long work, such as importing or training, shows here while you carry on.
      </p>
    </section>
  </NPopover>
</template>

<style scoped>
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 6px 10px;
  border: 0;
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  font-weight: 500;
  text-align: start;
  cursor: pointer;
}

button:hover,
button[aria-expanded='true'] {
  background: var(--hover);
}

button .row {
  gap: 10px;
}

.count,
.note {
  margin-left: auto;
  font-size: 11px;
}

.count {
  padding: 0 7px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--surface);
}

.failure {
  color: var(--danger);
}

.tray {
  width: 440px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  outline: none;
  background: var(--raised);
}

h2,
p {
  margin: 10px 14px;
}

ul {
  max-height: 60vh;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}
</style>
