import { shallowRef, watch, type Ref } from 'vue';
import type { Device } from '#main/contract/devices';
import type { Client } from '#renderer/api/connection.ts';

export type TranslationRequest = Parameters<Client['translation']['translate']>[0];

const PAUSE_MS = 200;

export interface LiveTranslation {
  /** The last answer. It stays up while the next is on its way. */
  output: Readonly<Ref<string>>;
  /** Where that answer was computed. */
  device: Readonly<Ref<Device | undefined>>;
  error: Readonly<Ref<Error | null>>;
  /** Whether `output` is behind the request. */
  busy: Readonly<Ref<boolean>>;
}

/**
 * Translates after each pause in typing. A worker cannot abandon a translation, so only one is
 * asked for at a time, and its answer is dropped if the request has changed meanwhile.
 */
export function useLiveTranslation(
  translate: (request: TranslationRequest) => Promise<{ text: string; device?: Device }>,
  request: Readonly<Ref<TranslationRequest | undefined>>,
  /** Changes when the same request would get a new answer, as while a model learns. */
  version: () => string,
): LiveTranslation {
  const output = shallowRef('');
  const device = shallowRef<Device>();
  const error = shallowRef<Error | null>(null);
  const busy = shallowRef(false);
  let previous = Promise.resolve();

  watch(
    () => JSON.stringify(request.value) + version(),
    (_current, _old, onCleanup) => {
      const asked = request.value;
      error.value = null;
      busy.value = Boolean(asked);
      if (!asked) return void (output.value = '');

      let stale = false;
      const show = (text: string, failure: Error | null = null): void => {
        if (!stale) [output.value, error.value, busy.value] = [text, failure, false];
      };
      const ask = async (): Promise<void> => {
        if (stale) return;
        const answer = await translate(asked);
        device.value = answer.device;
        show(answer.text);
      };
      const timer = setTimeout(() => {
        previous = previous.then(ask).catch((failure: Error) => show('', failure));
      }, PAUSE_MS);
      onCleanup(() => {
        stale = true;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );
  return { output, device, error, busy };
}
