import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ruleName, type RuleName } from '#main/contract/cleaning';
import type { TextPair } from '#main/contract/corpus';
import { decide, fitThresholds, Scorer } from '#main/language/filters/index';
import { madeUpCorpus } from '../support/made-up-corpus';
import { FAULTS, spoil } from '../support/spoil';

function clean(pairs: TextPair[], to = 'fi', rules: readonly RuleName[] = ruleName.options) {
  const languages = { source: 'en', target: to };
  const scorer = new Scorer({ languages, rules, sample: pairs, others: [] }, pairs.length);
  for (const pair of pairs) scorer.add(pair);
  const { scores, slips } = scorer.finish();
  const verdicts = decide(pairs.length, scores, fitThresholds(scorer.profile.plausible));
  return { scores, slips, verdicts: Array.from(verdicts, (at) => ruleName.options[at - 1]) };
}

const SOUND = [
  { source: 'The river is wide here.', target: 'यहाँ नदी फराकिलो छ।' },
  { source: 'We went home early.', target: 'हामी चाँडै घर गयौं।' },
  { source: 'She reads every night.', target: 'उनी हरेक रात पढ्छिन्।' },
];

describe('the plain rules', () => {
  test.each<[RuleName | undefined, string, string]>([
    ['empty', 'Hello.', ' … '],
    ['encoding', 'The cafÃ© is shut.', 'क्याफे बन्द छ।'],
    ['encoding', 'Water.', Buffer.from('पानी').toString('latin1')],
    ['encoding', 'Water is good.', '???? ????? 2'],
    [undefined, 'He said “AMANHÃ” to us.', 'उसले हामीलाई भोलि भन्यो।'],
    ['markup', '<a href="https://example.org/a/long/path">Go</a>', 'जाऊ'],
    ['copy', 'Open the file', 'open the file.'],
    ['script', 'Good morning to you.', 'Guten Morgen, ihr Lieben.'],
    [undefined, 'Start GNOME Shell Extensions', 'GNOME Shell Extensions खोल'],
    ['length', 'word '.repeat(300), 'शब्द '.repeat(300)],
    ['duplicate', SOUND[0].source, SOUND[0].target],
    ['near-duplicate', 'the river is wide here', 'यहाँ नदी  फराकिलो छ'],
    [undefined, SOUND[0].source, 'यहाँ खोला चौडा छ।'],
    ['ratio', 'Yes.', 'हामी चाँडै घर गयौं। '.repeat(30)],
    ['placeholders', 'Could not open %s now', 'अहिले खोल्न सकिएन'],
    [undefined, 'Copy %s to folder %d', 'फोल्डर %2$d मा %1$s सार'],
    ['numbers', 'It was built in 2015.', 'यो २०१९ मा बनेको हो।'],
    [undefined, 'It cost 187,500 in 2015.', '२०१५ मा १,८७,५०० पर्‍यो।'],
    [undefined, 'I have two sons.', 'मेरा २ छोरा छन्।'],
  ])('%s: %s', (rule, source, target) => {
    const { verdicts } = clean([...SOUND, { source, target }], 'ne');
    expect(verdicts).toEqual([undefined, undefined, undefined, rule]);
  });

  test('take the script from the text where the tag does not tell it', () => {
    const { pairs } = madeUpCorpus(20);
    for (const to of ['qya', 'ne']) expect(clean(pairs, to).verdicts).not.toContain('script');
  });

  test('let numbers differ where they usually do, as between calendars', () => {
    const dated = [2001, 2005, 2010, 2015, 2020].map((year) => ({
      source: `It was built in ${year}.`,
      target: `यो ${year + 57} मा बनेको हो।`,
    }));
    expect(clean(dated, 'ne').verdicts).not.toContain('numbers');
  });

  test('score any text within the scale', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.lorem());
    const pairs = fc.array(fc.record({ source: text, target: text }), {
      maxLength: 80,
      size: 'max',
    });
    fc.assert(
      fc.property(pairs, (some) => {
        const { scores, verdicts } = clean(some);
        for (const column of Object.values(scores)) expect(Math.max(...column)).toBeLessThan(101);
        expect(verdicts).toHaveLength(some.length);
      }),
      { numRuns: 25 },
    );
  });
});

describe('the learned rules', () => {
  const { pairs, foreign } = madeUpCorpus(1500);

  test('catch each kind of fault, and lose few sound pairs', () => {
    const spoiled = spoil(pairs, foreign, 3);
    const { verdicts } = clean(spoiled);
    const share = (fault?: string, rule?: RuleName) => {
      const own = verdicts.filter((_, at) => spoiled[at].fault === fault);
      return own.filter((verdict) => (rule ? verdict === rule : verdict)).length / own.length;
    };
    for (const fault of FAULTS) expect(share(fault), fault).toBeGreaterThan(0.9);
    expect(share('wrong language', 'language')).toBeGreaterThan(0.9);
    expect(share(undefined)).toBeLessThan(0.03);
  });

  test('leave a sound corpus alone', () => {
    const { verdicts, slips } = clean(pairs);
    expect(verdicts.filter(Boolean).length).toBeLessThan(0.015 * pairs.length);
    expect(slips).toEqual([]);
  });

  test('do not take a catalogue of names for another language', () => {
    const products = Array.from({ length: 60 }, () => {
      const name = foreign().split(' ').slice(0, 5).join(' ');
      return { source: `${name} from stock`, target: `${name} heti varastosta` };
    });
    const { verdicts } = clean([...pairs, ...products], 'fi', ['language']);
    expect(verdicts.filter(Boolean).length).toBeLessThan(5);
  });

  test.each([
    { start: 300, length: 12, offset: -1 },
    { start: 20, length: 570, offset: 1 },
  ])('find a slip of $length lines', (slip) => {
    const slipped = pairs.slice(0, 600).map(({ source }, at) => {
      const inside = at >= slip.start && at < slip.start + slip.length;
      return { source, target: pairs[inside ? at - slip.offset : at].target };
    });
    const { slips } = clean(slipped);
    expect(slips).toMatchObject([{ offset: slip.offset }]);
    expect(Math.abs(slips[0].start - slip.start)).toBeLessThanOrEqual(1);
    expect(Math.abs(slips[0].length - slip.length)).toBeLessThanOrEqual(2);
  });
});
