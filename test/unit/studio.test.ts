import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { nextTick, ref } from 'vue';
import { matchLanguages } from '#renderer/components/language-choices.ts';
import { languageName, textDirection } from '#renderer/components/languages.ts';
import { toRuns } from '#renderer/components/marks.ts';
import {
  useLiveTranslation,
  type TranslationRequest,
} from '#renderer/features/translation/live-translation.ts';

describe('languages', () => {
  it.each([
    ['nep', 'ne'],
    ['ne', 'ne'],
    ['German', 'de'],
    ['sorani', 'ckb'],
    ['maithili', 'mai'],
    ['maori', 'mi'],
    ['taj', 'tg'],
    ['xsr', 'xsr'],
    ['KU-Arab', 'ku-Arab'],
  ])('offers for "%s" first %s', (typed, tag) => {
    expect(matchLanguages(typed)[0]).toBe(tag);
  });

  it('offers any tag, and nothing for what is neither name nor tag', () => {
    expect(matchLanguages('taj')).toContain('taj');
    expect(matchLanguages('no such tongue')).toEqual([]);
    expect(['pt-BR', 'xsr'].map(languageName)).toEqual(['Portuguese (BR)', 'xsr']);
  });

  it.each([
    ['ckb', 'Yanta باشە.', 'rtl'],
    ['ckb', '', 'rtl'],
    ['ckb', '2015.', 'rtl'],
    ['ckb', 'Ez baş im.', 'ltr'],
    ['ku', 'من باشم.', 'auto'],
    ['en', 'It says سلام here.', 'auto'],
    ['ne', 'नमस्ते।', 'ltr'],
  ])('sets %s "%s" %s', (tag, text, direction) => {
    expect(textDirection(tag, text)).toBe(direction);
  });
});

it('marks exactly the ranges given, and never changes the text', () => {
  const mark = fc.record({ start: fc.nat(30), end: fc.nat(30) });
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.array(mark), (text, marks) => {
      const runs = toRuns(text, marks);
      expect(runs.map((run) => run.text).join('')).toBe(text);
      expect(runs.flatMap((run) => run.text.split('').map(() => Boolean(run.tone)))).toEqual(
        text.split('').map((_, at) => marks.some(({ start, end }) => start <= at && at < end)),
      );
    }),
  );
});

describe('translating while typing', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  function setUp() {
    const calls: { text: string; answer(text: string): void; fail(error: Error): void }[] = [];
    const request = ref<TranslationRequest>();
    const live = useLiveTranslation(
      ({ text }) =>
        new Promise((resolve, fail) => {
          calls.push({ text, answer: (answer) => resolve({ text: answer }), fail });
        }),
      request,
      () => '',
    );
    const type = (text: string) => {
      request.value = text ? { model: 'm', text } : undefined;
      return nextTick();
    };
    return { ...live, calls, type, pause: () => vi.runAllTimersAsync() };
  }

  it('asks once a pause, one call at a time, and drops stale answers', async () => {
    const { calls, type, pause, output, busy } = setUp();
    await type('a');
    await type('ab');
    await pause();
    await type('abc');
    await pause();
    await type('abcd');
    await pause();
    expect(calls.map(({ text }) => text)).toEqual(['ab']);

    calls[0].answer('AB');
    await pause();
    expect([output.value, busy.value]).toEqual(['', true]);
    expect(calls.map(({ text }) => text)).toEqual(['ab', 'abcd']);
    calls[1].answer('ABCD');
    await pause();
    expect([output.value, busy.value]).toEqual(['ABCD', false]);
  });

  it('shows nothing for cleared text, and carries on after a failure', async () => {
    const { calls, type, pause, output, error } = setUp();
    await type('a');
    await pause();
    await type('');
    calls[0].answer('A');
    await type('b');
    await pause();
    expect(output.value).toBe('');
    calls[1].fail(new Error('The worker died.'));
    await pause();
    expect(error.value?.message).toBe('The worker died.');
    await type('c');
    await pause();
    calls[2].answer('C');
    await pause();
    expect([output.value, error.value]).toEqual(['C', null]);
  });
});
