import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STORED_STEPS, type Step } from '#main/contract/normalisation';
import { findDifference } from '#main/language/normalise/difference';
import { createNormaliser, suitableSteps } from '#main/language/normalise/index';

const ZWNJ = '\u200c';
const ZWJ = '\u200d';

describe('each step', () => {
  test.each<[string, Step, string, string]>([
    ['en', 'unicode', '\ufeffcafe\u0301\u00a0 co\u00adop \ufb01n\t', 'café coop fin'],
    ['en', 'unicode', 'one\ntwo\u200bthree', 'one\ntwo three'],
    ['km', 'unicode', 'ខ្ញុំ\u200bទៅ', 'ខ្ញុំ\u200bទៅ'],
    ['ckb', 'unicode', '\ufeb3\ufefc\ufee1 ﷺ', 'سلام ﷺ'],
    ['en', 'punctuation', '“It’s late”—he left…', '"It\'s late" - he left...'],
    ['en', 'punctuation', 'file(s) ( here ) : 5 %', 'file(s) (here): 5%'],
    ['fr', 'punctuation', '«\u00a0Oui\u00a0»', '"Oui"'],
    ['hi', 'letters', '\u0958लम \u0929 \u0972', 'क\u093cलम न\u093c ए'],
    ['mr', 'letters', '\u0972प', '\u0972प'],
    ['ne', 'letters', 'अ\u093eज य\u093e\u0947 छ |', 'आज यो छ ।'],
    ['ne', 'letters', 'मलार\u094dइ', 'मलाई'],
    ['ne', 'letters', 'a|b', 'a|b'],
    ['hi', 'letters', 'नाम: दु:ख अत: १:२', 'नाम: दुःख अतः १:२'],
    ['bn', 'letters', 'ক\u09c7\u09be \u09df দু:খ\u09f7', 'ক\u09cb য\u09bc দুঃখ।'],
    ['ckb', 'letters', `\u0643ورد\u064a ه${ZWNJ}`, '\u06a9ورد\u06cc \u06d5'],
    ['ckb', 'letters', '\u06beات گوناه\u0640 با\u0640\u0640ش', '\u0647ات گونا\u06be باش'],
    ['ku-Arab', 'spelling', 'رۆژ (راست) کار ووشە', 'ڕۆژ (ڕاست) کار وشە'],
    ['ar', 'letters', '\u0643تاب', '\u0643تاب'],
    ['ne', 'latin-digits', '२०१५ ٢٫٥ ১২', '2015 2.5 12'],
    ['ne', 'native-digits', '1,87,500 MP3 COVID-19', '१,८७,५०० MP3 COVID-19'],
    ['fa', 'native-digits', '12 ٣', '۱۲ ۳'],
    ['en', 'glosses', 'Moses (peace (be) upon him), he came(to them)late', 'Moses, he came late'],
    [
      'en',
      'glosses',
      '(a) file(s) (iii) (2015) (see %s) (open',
      '(a) file(s) (iii) (2015) (see %s) (open',
    ],
    ['en', 'glosses', '(Applause).', '(Applause).'],
    ['tr', 'lowercase', 'IŞIK İyi', 'ışık iyi'],
    [
      'en',
      'tokenise',
      "Dr. Lee didn't pay $1,000.50, well-off...",
      "Dr. Lee didn 't pay $ 1,000.50 , well-off ...",
    ],
    ['fr', 'tokenise', "L'eau, ici.", "L' eau , ici ."],
    ['ne', 'tokenise', '१२.५ रुपैयाँ, (आज)।', '१२.५ रुपैयाँ , ( आज ) ।'],
    ['ckb', 'tokenise', 'باشە، بۆ؟', 'باشە ، بۆ ؟'],
    ['en', 'tokenise', `Hi👩${ZWJ}💻!`, `Hi 👩${ZWJ}💻 !`],
  ])('%s %s: %s', (language, step, before, after) => {
    expect(createNormaliser(language, [step])(before)).toBe(after);
  });

  test('is offered only where it has a meaning', () => {
    expect(suitableSteps('en')).not.toContain('letters');
    expect(suitableSteps('ne')).not.toContain('lowercase');
    expect(suitableSteps('kmr')).not.toContain('spelling');
    expect(suitableSteps('qya')).toContain('truecase');
  });
});

const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
const COMMON = [...' .,:;!?()|"\'“”’—…12२٣\u00a0\u00ad', ' ', ZWNJ, ZWJ];
const PIECES = {
  en: [...COMMON, ...'aAIsé', 'e\u0301', 'word'],
  ne: [...COMMON, ...'कषअ\u0958\u0929।', 'क्', 'का', 'के', 'दु', 'अत'],
  bn: [...COMMON, ...'কয\u09df\u09f7', 'কে', 'কা', 'দু'],
  ckb: [...COMMON, ...'رو\u0643\u064a\u0647\u06be\u0640ا،'],
};
const LANGUAGES = Object.keys(PIECES) as (keyof typeof PIECES)[];
const storedSteps = fc
  .subarray([...STORED_STEPS])
  .filter((steps) => !(steps.includes('latin-digits') && steps.includes('native-digits')));
const EVERYTHING: Step[] = [...STORED_STEPS, 'glosses', 'lowercase', 'tokenise'];

describe.each(LANGUAGES)('in %s', (language) => {
  const text = textOf(...PIECES[language]);

  test('normalising twice is the same as once', () => {
    fc.assert(
      fc.property(text, storedSteps, (before, steps) => {
        const normalise = createNormaliser(language, steps);
        const once = normalise(before);
        expect(normalise(once)).toBe(once);
      }),
      { numRuns: Number(process.env.RUNS ?? 500) },
    );
  });

  test('joiners survive, except where one spells the Sorani ە', () => {
    const normalise = createNormaliser(
      language,
      EVERYTHING.filter((step) => step !== 'glosses'),
    );
    const joiners = (value: string) => value.match(/[\u200c\u200d]/g);
    const withoutHeh = text.filter((value) => !value.includes('\u0647'));
    fc.assert(
      fc.property(withoutHeh, (before) => {
        expect(joiners(normalise(before))).toEqual(joiners(before));
      }),
    );
  });

  test('placeholders, links and markup come through', () => {
    const normalise = createNormaliser(language, EVERYTHING);
    const span = fc.constantFrom(
      ...[
        '%s',
        '%1$S',
        '%(Name)s',
        '%.1f',
        '%1',
        '%PRODUCTNAME',
        '{0}',
        '{{ User }}',
        '${Home}',
        '$(ARG1)',
      ],
      ...['<a href="X|1">', '</B>', '<1/>', '&#8204;', '&Eacute;', 'A.B1@example.org', '\ufdd0'],
      'https://example.org/A_(b)/1?q=2',
    );
    fc.assert(
      fc.property(text, span, text, (left, middle, right) => {
        expect(normalise(`${left} ${middle} ${right}`)).toContain(middle);
      }),
      { numRuns: 300 },
    );
  });

  test('a difference marks whole words, and leaves the same text on both sides', () => {
    const normalise = createNormaliser(language, STORED_STEPS);
    const inWord = /^[\p{L}\p{M}\p{Cf}]{2}$/u;
    const unmarked = (value: string, spans: { start: number; end: number }[]) => {
      for (const edge of spans.flatMap(({ start, end }) => [start, end])) {
        expect(value.slice(Math.max(0, edge - 1), edge + 1)).not.toMatch(inWord);
      }
      return spans.reduceRight(
        (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
        value,
      );
    };
    fc.assert(
      fc.property(text, (before) => {
        const after = normalise(before);
        const { removed, added } = findDifference(before, after);
        expect(unmarked(before, removed)).toBe(unmarked(after, added));
      }),
    );
  });
});

test('a difference names the changes that cannot be seen', () => {
  expect(findDifference('\u0643ار co\u00adop A', '\u06a9ار coop a').swaps).toEqual([
    { from: '\u0643', to: '\u06a9' },
    { from: '\u00ad', to: '' },
  ]);
});
