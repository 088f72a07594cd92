/** What the rules learn about a corpus before they score it. */
import type { RuleName } from '#main/contract/cleaning';
import type { TextPair } from '#main/contract/corpus';
import { foldHash } from '../fold';
import { seededRandom, shuffle } from '../random';
import { Adequacy } from './adequacy/adequacy';
import type { SentencePair } from './adequacy/damage';
import { Describer, toSentence } from './adequacy/features';
import { FoldedLexicons } from './adequacy/folds';
import { HashIndex } from './duplicates';
import { LanguageProfile } from './language';
import { LengthRatio } from './length-ratio';
import { toLinePair, type LinePair } from './line';
import { realign } from './realign';
import { chooseScript, scriptScore, type ScriptChoice } from './script';
import { copyScore, encodingScore } from './surface';
import { DEFAULT_THRESHOLDS } from './thresholds';

const MAX_CLASSIFIED = 5000;
/** Fewer pairs than this cannot show what a translation looks like. */
const MIN_PAIRS = 30;

export interface Material {
  /** The target's is left out for monolingual text. */
  languages: { source: string; target?: string };
  rules: readonly RuleName[];
  /** The corpus, or stretches from all over it. */
  sample: TextPair[];
  /** Pairs from the project's other corpora and dictionaries, for the lexicon. */
  others: TextPair[];
}

function distinct(pairs: TextPair[], seen: HashIndex): LinePair[] {
  const fresh = pairs.filter(({ source, target }) => seen.add(foldHash(source), foldHash(target)));
  return shuffle(fresh, seededRandom(1)).map(toLinePair);
}

export class Profile {
  readonly scripts: ScriptChoice[];
  readonly ratio: LengthRatio;
  readonly adequacy?: Adequacy;
  /** The distinct pairs of the sample that are not plainly broken. */
  readonly plausible: LinePair[];
  private readonly languages: LanguageProfile[] = [];
  private readonly lexicons?: FoldedLexicons;

  constructor({ languages, rules, sample, others }: Material) {
    const seen = new HashIndex();
    const all = distinct(realign(sample), seen);
    const tags = languages.target ? [languages.source, languages.target] : [languages.source];
    const sides = (['source', 'target'] as const).slice(0, tags.length);
    const readable = (pair: LinePair): boolean =>
      sides.every((side) => pair[side].words.length > 0 && encodingScore(pair[side]) === 100) &&
      copyScore(pair) >= DEFAULT_THRESHOLDS.copy;
    let pairs = all.filter(readable);
    const linesOf = (side: 'source' | 'target'): LinePair['source'][] =>
      pairs.map((pair) => pair[side]);
    this.scripts = sides.map((side, at) => chooseScript(tags[at], linesOf(side)));
    pairs = pairs.filter((pair) => this.scriptScore(pair) >= DEFAULT_THRESHOLDS.script);

    const judged = rules.some((rule) => rule === 'adequacy' || rule === 'slipped');
    if (judged || rules.includes('language')) {
      this.languages = sides.map((side) => {
        const other = side === 'source' ? 'target' : 'source';
        return new LanguageProfile(pairs.map((pair) => [pair[side], pair[other]]));
      });
      const [source, target] = this.languages;
      if (target && this.scripts[0].script === this.scripts[1].script) {
        source.contrastWith(target);
        target.contrastWith(source);
      }
      pairs = pairs.filter((pair) => this.languageScore(pair) >= DEFAULT_THRESHOLDS.language);
    }
    this.plausible = pairs;
    this.ratio = new LengthRatio(pairs.slice(0, 20_000));
    if (judged && pairs.length >= MIN_PAIRS) {
      this.lexicons = new FoldedLexicons(pairs, distinct(others, seen).filter(readable));
      this.adequacy = new Adequacy(
        pairs.slice(0, MAX_CLASSIFIED).map((pair) => this.toSentences(pair)),
        new Describer(this.lexicons, this.ratio),
      );
    }
  }

  scriptScore({ source, target }: LinePair): number {
    const [first, second] = this.scripts;
    const score = scriptScore(first.script, source, target);
    return second ? Math.min(score, scriptScore(second.script, target, source)) : score;
  }

  languageScore({ source, target }: LinePair): number {
    const [first, second] = this.languages;
    const score = first.score(source, target);
    return second ? Math.min(score, second.score(target, source)) : score;
  }

  toSentences(pair: LinePair): SentencePair {
    const fold = this.lexicons?.foldOf(pair) ?? 0;
    return [toSentence(pair.source, fold), toSentence(pair.target, fold)];
  }
}
