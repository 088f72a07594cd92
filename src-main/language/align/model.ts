import { Channel, countFolds } from './channel';
import { LengthModel } from './lengths';
import { Space } from './meanings';
import { shapeOdds } from './shapes';
import { spread } from '../statistics';
import { Clock } from './times';
import type { KnownPair, Link, Side } from './types';
import { withoutBlanks, type Bitext } from './units';
import type { Vocabulary } from './vocabulary';

/** Links less sure than this teach nothing. */
const TRUSTED = 0.5;
/** Neighbouring links share a fold, since a mistake in one is a mistake in the next. */
const FOLD_RUN = 5;
const MAX_KNOWN_PAIRS = 50_000;
/** Comparing all the words of a larger link, which only an anchor can be, costs too much. */
const MAX_TAUGHT_SENTENCES = 8;

/** All that is known of how two documents correspond. */
export class Model {
  lengths: LengthModel;
  shapes = shapeOdds();
  readonly clock: Clock | undefined;
  readonly space: Space | undefined;
  /** The documents' own words first, then any translations. */
  readonly channels: Channel[];

  constructor(text: Bitext, vocabulary: Vocabulary, knownPairs: KnownPair[], translated: Side[]) {
    const written = withoutBlanks(text);
    const known = spread(knownPairs, MAX_KNOWN_PAIRS).map((pair) => ({
      source: vocabulary.tokenise(pair.source),
      target: vocabulary.tokenise(pair.target),
    }));
    [this.lengths] = LengthModel.guesses(written);
    this.clock = Clock.find(written);
    this.space = Space.find(written);
    this.channels = [
      new Channel(written, vocabulary, undefined, known),
      ...translated.map((side) => new Channel(written, vocabulary, side)),
    ];
  }

  learn(text: Bitext, links: Link[]): void {
    const sentences = links.map((link) => ({
      source: link.source.map((index) => text.source[index]),
      target: link.target.map((index) => text.target[index]),
    }));
    const written = sentences.map(withoutBlanks);
    const trusted = written.filter(
      ({ source, target }, at) =>
        links[at].confidence >= TRUSTED &&
        source.length * target.length > 0 &&
        source.length + target.length <= MAX_TAUGHT_SENTENCES,
    );
    const folds = countFolds(trusted);
    sentences.forEach(({ source, target }, at) => {
      for (const unit of [...source, ...target]) unit.fold = Math.floor(at / FOLD_RUN) % folds;
    });
    this.shapes = shapeOdds(
      links.filter((_, at) => written[at].source.length + written[at].target.length > 0),
    );
    this.lengths = this.lengths.refit(withoutBlanks(text), trusted);
    this.space?.learn(trusted);
    for (const channel of this.channels) channel.learn(trusted, folds);
  }
}
