import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pipelineSpec, type Step } from '#main/contract/normalisation';
import { createPipeline, fitPipeline } from '#main/language/normalise/index';

const ENGLISH = [
  'We flew to New York with Maya.',
  'She likes New York, and I like the new bridge.',
  'A new day needs a new plan, so we said, "Buy a new iPhone."',
  "The UN doesn't know the way.",
];

/** Through JSON, as in a model's manifest. */
function learn(language: string, steps: Step[], texts: string[]) {
  const stored = JSON.stringify(fitPipeline(language, steps, texts));
  return createPipeline(pipelineSpec.parse(JSON.parse(stored)));
}

test('an empty pipeline changes nothing', () => {
  expect(fitPipeline('ne', ['lowercase'], ENGLISH)).toEqual({});
  const { forTraining, forInput, forOutput } = createPipeline(pipelineSpec.parse({}));
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect([forTraining(text), forInput(text), forOutput(text)]).toEqual([text, text, text]);
    }),
  );
});

test('glosses leave training text only', () => {
  const { forTraining, forInput } = learn('en', ['glosses', 'tokenise'], ENGLISH);
  expect(forTraining('He (the king) came.')).toBe('He came .');
  expect(forInput('He (the king) came.')).toBe('He ( the king ) came .');
});

test('lower-cased output gets its capitals back', () => {
  const { forInput, forOutput } = learn('en', ['lowercase', 'tokenise'], ENGLISH);
  const text = 'The UN doesn\'t like New York. I said, "A new iPhone for Maya, e.g. this %S."';
  expect(forInput(text)).toMatch(/^the un doesn 't like new york \. i said/);
  expect(forOutput(forInput(text))).toBe(text);
});

test('truecasing lowers only a first word that is known in lower case', () => {
  const { forInput, forOutput } = learn('en', ['truecase'], ENGLISH);
  const text = 'The Bridge is new. Maya knows. Pokhara waits.';
  expect(forInput(text)).toBe('the Bridge is new. Maya knows. Pokhara waits.');
  expect(forOutput(forInput(text))).toBe(text);
});

test('a corpus without capitals teaches none', () => {
  const { forOutput } = learn(
    'en',
    ['lowercase'],
    ENGLISH.map((text) => text.toLowerCase()),
  );
  expect(forOutput('we flew.')).toBe('we flew.');
});

test("detokenising follows the corpus's spacing", () => {
  const spaced = learn('ne', ['tokenise'], ['हो ।', 'छ ।', 'थियो ।']);
  expect(spaced.forOutput('राम , आए ।')).toBe('राम, आए ।');
  expect(learn('ne', ['tokenise'], ['हो।']).forOutput('राम , आए ।')).toBe('राम, आए।');
});

test.each([
  [
    'en',
    ['cat', "isn't", 'well-known', '3.14', '1,000', '$5', '20%', 'and/or', '%s', '<b>x</b>'],
    '.',
  ],
  ['ne', ['क्\u200dष', 'घर', '१,८७,५००', 'आ-आफ्नो', '{0}', 'https://example.org/a'], '।'],
  ['ckb', ['می\u200cخواهم', 'ڕۆژ', '٢٠١٥'], '؟'],
])('detokenising undoes tokenising in %s', (language, words, stop) => {
  const { forInput, forOutput } = learn(language, ['tokenise'], []);
  const phrase = fc
    .tuple(fc.constantFrom(...words), fc.constantFrom('X', 'X,', '(X)', '"X"', '“X”', 'X;'))
    .map(([word, frame]) => frame.replace('X', () => word));
  fc.assert(
    fc.property(fc.array(phrase, { minLength: 1 }), (phrases) => {
      const text = phrases.join(' ') + stop;
      expect(forOutput(forInput(text))).toBe(text);
    }),
  );
});

test('a manifest with rival or unknown steps is refused', () => {
  expect(pipelineSpec.safeParse({ steps: ['truecase', 'lowercase'] }).success).toBe(false);
  expect(pipelineSpec.safeParse({ steps: ['stem'] }).success).toBe(false);
});
