import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Finding } from '#main/contract/checks';
import { checkTranslation, TermList, type Knowledge } from '#main/language/checks/index';
import { Habits } from '#main/language/links/index';
import { toyPairs } from '../e2e/support/toy-corpus';

/** Each finding as its kind, then the text that it marks in the source and in the translation. */
function check(source: string, target: string, knowledge?: Knowledge) {
  const marked = (text: string, spans: Finding['source']) =>
    spans.map(({ start, end }) => text.slice(start, end)).join('|');
  return checkTranslation({ source, target }, knowledge).map((found) => [
    found.kind,
    marked(source, found.source),
    marked(target, found.target),
  ]);
}

const habits = new Habits(toyPairs);

describe('omissions', () => {
  it('names the words that are left out', () => {
    const source = 'The teacher bought a black chair, the soldier sold a small goat.';
    const whole = 'शिक्षकले कालो कुर्सी किन्यो, सिपाहीले सानो बाख्रा बेच्यो।';
    expect(check(source, whole, { habits })).toEqual([]);
    expect(check(source, 'शिक्षकले कालो कुर्सी किन्यो।', { habits })).toEqual([
      ['omission', 'the soldier sold a small goat', ''],
    ]);
  });

  it('goes by length where nothing has been learned', () => {
    const source = 'The committee will meet again on the first Monday of the coming month.';
    expect(check(source, 'Ja.')).toEqual([['omission', '', '']]);
    expect(check(source, ' ')).toEqual([['omission', '', '']]);
    expect(check('', '')).toEqual([]);
    expect(check('-', '-')).toEqual([]);
  });
});

it.each([
  ['Open the file now', 'फाइल फाइल फाइल खोल्नुहोस्', 'फाइल फाइल'],
  ['A man is sitting there', 'Ein Mann sitzt ein Mann sitzt dort', 'ein Mann sitzt'],
  ['Very good', 'Sehr gutgutgutgutgut', 'gutgutgutgutgut'],
  ['No, no, no!', 'Nein, nein, nein!', undefined],
  ['Holy, holy, holy is he', 'पवित्र, पवित्र, पवित्र है वह', undefined],
])('repetition in "%s" → "%s"', (source, target, marked) => {
  expect(check(source, target)).toEqual(marked ? [['repetition', '', marked]] : []);
});

it.each([
  ['Pay Rs. 1,87,500 in 2015', 'सन् २०१५ मा रु. १८७५०० तिर्नुहोस्', []],
  ['It costs 3.5 euros', 'Das kostet 3,5 Euro', []],
  ['At 11:00 in 2015', 'کاتژمێر ١١ لە ٢٠١٥', []],
  ['Take 15 mg daily', 'दैनिक ५० मिग्रा लिनुहोस्', [['number', '15', '५०']]],
  ['Take 1.5 tablets', 'Nimm 15 Tabletten', [['number', '1.5', '15']]],
  ['See section 12 below', 'Siehe Abschnitt unten', [['number', '12', '']]],
])('numbers in "%s" → "%s"', (source, target, expected) => {
  expect(check(source, target)).toEqual(expected);
});

it.each([
  ['Open the settings window', 'settings window खोल्नुहोस्', 'settings window'],
  ['Close the door', 'Close the door', 'Close the door'],
  ['CLOSE THE DOOR', 'CLOSE THE DOOR', 'CLOSE THE DOOR'],
  ['Save %s as <b>PDF</b>', '%s लाई <b>PDF</b> मा सेभ गर्नुहोस्', undefined],
  ['Ovechkin scored', 'ओभेच्किन (Ovechkin) ले गोल गरे', undefined],
  ['Anna Schmidt lives in Berlin', 'Anna Schmidt wohnt in Berlin', undefined],
  ['https://example.org/help', 'https://example.org/help', undefined],
])('untranslated text in "%s" → "%s"', (source, target, marked) => {
  expect(check(source, target)).toEqual(marked ? [['untranslated', '', marked]] : []);
});

describe('terms', () => {
  const listOf = (to: string, entries: Record<string, string>) => ({
    terms: new TermList(
      Object.entries(entries).map(([source, target]) => ({ source, target })),
      { from: 'en', to },
    ),
  });
  const nepali = listOf('ne', {
    court: 'अदालत; न्यायालय',
    'supreme court': 'सर्वोच्च अदालत',
    WHO: 'विश्व स्वास्थ्य संगठन',
    Linux: 'Linux',
  });
  const german = listOf('de', { house: 'Haus (n.)', car: 'Auto' });

  it.each([
    ['The courts decided', 'अदालतहरूले निर्णय गरे', nepali, undefined],
    ['The court decided', 'न्यायालयले निर्णय गर्यो', nepali, undefined],
    ['The courts decided', 'इजलासले निर्णय गरे', nepali, 'courts'],
    ['The Supreme Court decided', 'ठूलो अदालतले निर्णय गर्यो', nepali, 'Supreme Court'],
    ['Who decided on Linux', 'Linux कसले रोज्यो', nepali, undefined],
    ['WHO decided', 'कसले निर्णय गर्यो', nepali, 'WHO'],
    ['Two houses', 'Zwei Häuser', german, undefined],
    ['A wooden house', 'Ein Holzhaus', german, undefined],
    ['He cared', 'Er sorgte sich', german, undefined],
    ['Two cars', 'Zwei Wagen', german, 'cars'],
  ])('"%s" → "%s"', (source, target, knowledge, marked) => {
    expect(check(source, target, knowledge)).toEqual(marked ? [['term', marked, '']] : []);
  });
});

it('marks only what is inside any text', () => {
  const piece = fc.constantFrom(
    ...'a |book |किताब |क्‍ष|१२|3.5|:00|(|)|<b>|%s|می‌خواهم|好|😀|\u0301'.split('|'),
  );
  const text = fc.string({ unit: fc.oneof(piece, fc.string({ unit: 'binary', maxLength: 2 })) });
  const terms = new TermList([{ source: 'book', target: 'पुस्तक' }], { from: 'en', to: 'ne' });
  fc.assert(
    fc.property(text, text, (source, target) => {
      const pair = { source, target };
      for (const found of checkTranslation(pair, { habits, terms })) {
        for (const side of ['source', 'target'] as const) {
          for (const { start, end } of found[side]) {
            expect(0 <= start && start < end && end <= pair[side].length).toBe(true);
          }
        }
      }
    }),
    { numRuns: 1000 },
  );
});
