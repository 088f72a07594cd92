/** The entry of the page that reviewers open on their own computers. */
import '#renderer/app/configure-zod.ts';
import { usePreferredDark } from '@vueuse/core';
import { createApp, watchEffect } from 'vue';
import type { Sheet } from '#main/contract/ratings';
import { applyPalette } from '#renderer/app/theme.ts';
import ReviewerPage from './ReviewerPage.vue';
import '#renderer/app/base.css';

const dark = usePreferredDark();
watchEffect(() => applyPalette(dark.value));

const sheet = JSON.parse(document.getElementById('sheet')?.textContent ?? '') as Sheet;
createApp(ReviewerPage, { sheet }).mount('#app');
