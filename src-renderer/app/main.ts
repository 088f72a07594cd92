import './configure-zod';
import '@fontsource-variable/noto-sans';
import '@fontsource-variable/noto-sans-arabic';
import '@fontsource-variable/noto-sans-bengali';
import '@fontsource-variable/noto-sans-devanagari';
import { createApp } from 'vue';
import { TOKEN } from '#renderer/api/context.ts';
import { takeToken } from '#renderer/api/token.ts';
import StudioApp from './StudioApp.vue';
import { createStudioRouter } from './router';
import './base.css';

const token = takeToken();
// Pasting a new launch's address over the old one changes only the fragment, which loads nothing.
addEventListener('popstate', (event) => {
  if (!location.hash.startsWith('#token=')) return;
  event.stopImmediatePropagation();
  location.reload();
});

createApp(StudioApp).provide(TOKEN, token).use(createStudioRouter()).mount('#app');
