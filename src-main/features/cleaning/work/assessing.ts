import type { Lengths, RuleName, Slip } from '#main/contract/cleaning';
import { readPairs } from '#main/features/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import { fitThresholds, Scorer, type Line } from '#main/language/filters/index';
import type { CleaningInput } from '../job';
import type { Assessment } from '../records';
import { sampleCorpus, sampleOthers } from './sampling';
import { askModel } from './second-opinion';

const LEARNED_RULES: RuleName[] = ['language', 'slipped', 'adequacy'];
const SAMPLE_SIZE = { learned: 60_000, plain: 4000 };
const MAX_SLIPS = 500;
const LONGEST_COUNTED = 100;

function measure(lengths: Lengths, { words, text }: Line): void {
  lengths.words += words.length;
  lengths.characters += text.length;
  lengths.histogram[Math.min(words.length, LONGEST_COUNTED)]++;
}

function longest(slips: Slip[]): Slip[] {
  return slips
    .toSorted((one, other) => other.length - one.length)
    .slice(0, MAX_SLIPS)
    .sort((one, other) => one.start - other.start);
}

function notesOn({ profile }: Scorer, tags: string[], rules: RuleName[]): string[] {
  const languages = new Intl.DisplayNames('en', { type: 'language' });
  const scripts = new Intl.DisplayNames('en', { type: 'script' });
  const surprises = profile.scripts.map(({ surprise }) => surprise);
  const notes = surprises.flatMap((surprise, side) =>
    surprise
      ? `The ${languages.of(tags[side])} text is in ${scripts.of(surprise.found)} script, not ${scripts.of(surprise.expected)}, and was judged as such.`
      : [],
  );
  if (surprises[0] && surprises[0].found === surprises[1]?.expected) {
    notes.push('The two sides seem to be swapped. Swap them back, and clean the corpus again.');
  }
  if (rules.includes('adequacy') && !profile.adequacy) {
    notes.push('There are too few sound pairs to learn which ones are translations.');
  }
  return notes;
}

/** Learns from a sample, then scores every pair in one pass. */
export async function assess(input: CleaningInput, context: JobContext): Promise<Assessment> {
  const { corpus, rules } = input;
  const { store, report } = context;
  const tags = corpus.language ? [corpus.language] : [store.languages.from, store.languages.to];
  const learned = rules.some((rule) => LEARNED_RULES.includes(rule));
  report('Learning from the corpus', 0);
  const scorer = new Scorer(
    {
      languages: { source: tags[0], target: tags[1] },
      rules,
      sample: await sampleCorpus(store, corpus, SAMPLE_SIZE[learned ? 'learned' : 'plain']),
      others: learned && corpus.kind === 'parallel' ? await sampleOthers(store, corpus) : [],
    },
    corpus.size,
  );
  const lengths = tags.map((language): Lengths => {
    const histogram = new Array<number>(LONGEST_COUNTED + 1).fill(0);
    return { language, words: 0, characters: 0, histogram };
  });
  // Learning takes about as long as scoring as many pairs again as it learned from, twice over.
  const head = 2 * Math.min(corpus.size, SAMPLE_SIZE.learned) * Number(learned);
  let done = 0;
  for await (const batch of readPairs(store, corpus, 'all')) {
    for (const pair of batch) {
      const { source, target } = scorer.add(pair);
      measure(lengths[0], source);
      if (lengths[1]) measure(lengths[1], target);
    }
    done += batch.length;
    report('Scoring', (0.9 * (head + done)) / (head + corpus.size));
  }
  const { scores, slips } = scorer.finish();
  const assessment: Assessment = {
    scores,
    suggested: fitThresholds(scorer.profile.plausible),
    findings: {
      lengths,
      slips: longest(slips),
      slipCount: slips.length,
      notes: notesOn(scorer, tags, rules),
      model: null,
    },
  };
  if (rules.includes('model')) await askModel(assessment, input, context);
  return assessment;
}
