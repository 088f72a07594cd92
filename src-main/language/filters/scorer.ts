import { BEST_SCORE, type RuleName, type Slip } from '#main/contract/cleaning';
import type { TextPair } from '#main/contract/corpus';
import type { Adequacy } from './adequacy/adequacy';
import type { SentencePair } from './adequacy/damage';
import { duplicateScorer, nearDuplicateScorer } from './duplicates';
import { toLinePair, type Line, type LinePair } from './line';
import { Profile, type Material } from './profile';
import { toScore } from './scale';
import { SlipFinder } from './slips';
import * as surface from './surface';
import { DEFAULT_THRESHOLDS, type Scores } from './thresholds';

type Rule = (pair: LinePair, text: TextPair) => number;

/** In nats: beyond these odds, adequacy flattens out towards 0 or 100. */
const SURE = 12;
/** In nats: a pair this plainly related is not tried against its neighbours. */
const PLAINLY_RELATED = 5;

/** Scores a corpus by the chosen rules, one pair after another. */
export class Scorer {
  readonly profile: Profile;
  private readonly scores: Scores = {};
  private readonly rules: { score: Rule; column: Uint8Array }[] = [];
  private readonly slips: SlipFinder;
  /** A pair is tried against its neighbours once the next has come. */
  private waiting?: { pair: SentencePair; related: number; previous?: SentencePair };
  private position = 0;

  constructor(material: Material, size: number) {
    const profile = (this.profile = new Profile(material));
    const bothSides =
      (score: (line: Line) => number): Rule =>
      ({ source, target }) =>
        material.languages.target ? Math.min(score(source), score(target)) : score(source);
    const duplicate = duplicateScorer();
    const nearDuplicate = nearDuplicateScorer();
    const rules: Partial<Record<RuleName, Rule>> = {
      empty: bothSides(surface.emptyScore),
      encoding: bothSides(surface.encodingScore),
      markup: bothSides(surface.markupScore),
      copy: surface.copyScore,
      script: (pair) => profile.scriptScore(pair),
      language: (pair) => profile.languageScore(pair),
      length: bothSides(surface.lengthScore),
      duplicate: (_, text) => duplicate(text),
      'near-duplicate': (_, text) => nearDuplicate(text),
      ratio: (pair) => profile.ratio.score(pair),
      placeholders: surface.placeholdersScore,
      numbers: surface.numbersScore,
    };
    for (const name of material.rules) {
      const score = rules[name];
      if (!score && !(profile.adequacy && (name === 'adequacy' || name === 'slipped'))) continue;
      const column = (this.scores[name] = new Uint8Array(size).fill(BEST_SCORE));
      if (score) this.rules.push({ score, column });
    }
    this.slips = new SlipFinder(this.scores.slipped ? size : 0);
  }

  add(text: TextPair): LinePair {
    const pair = toLinePair(text);
    for (const { score, column } of this.rules) column[this.position] = score(pair, text);
    if (this.profile.adequacy) this.judge(this.profile.adequacy, pair);
    this.position++;
    return pair;
  }

  finish(): { scores: Scores; slips: Slip[] } {
    if (this.profile.adequacy) this.tryNeighbours(this.profile.adequacy);
    const slips = this.slips.runs();
    for (const { start, length } of slips) {
      this.scores.slipped?.fill(toScore(50 - 5 * length), start, start + length);
    }
    return { scores: this.scores, slips };
  }

  private judge(adequacy: Adequacy, lines: LinePair): void {
    const { scores, position, profile } = this;
    const pair = profile.toSentences(lines);
    const { sound, related } = adequacy.judge(...pair);
    if (scores.adequacy) {
      // Shared words make a copy, or a side in the wrong language, look like a fine translation.
      // They rank low, but whether they are dropped is left to their own rules.
      const margin = Math.min(
        (scores.copy?.[position] ?? surface.copyScore(lines)) - DEFAULT_THRESHOLDS.copy,
        (scores.script?.[position] ?? profile.scriptScore(lines)) - DEFAULT_THRESHOLDS.script,
        (scores.language?.[position] ?? profile.languageScore(lines)) - DEFAULT_THRESHOLDS.language,
      );
      const ceiling = 50 + Math.max(0, 10 + 1.5 * margin);
      scores.adequacy[position] = toScore(Math.min(50 + 51 * Math.tanh(sound / SURE), ceiling));
    }
    if (!scores.slipped) return;
    this.tryNeighbours(adequacy, pair);
    this.waiting = { pair, related, previous: this.waiting?.pair };
  }

  private tryNeighbours(adequacy: Adequacy, next?: SentencePair): void {
    if (!this.waiting) return;
    const { pair, related, previous } = this.waiting;
    const odds = (neighbour?: SentencePair): number =>
      neighbour && related < PLAINLY_RELATED ? adequacy.judge(pair[0], neighbour[1]).related : -1;
    this.slips.add([related, odds(next), odds(previous)]);
  }
}
