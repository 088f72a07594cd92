import type { ExplainedWord } from '#main/contract/causes';
import type { TextPair } from '#main/contract/corpus';
import { bySide, type Side, type Sides } from '#main/contract/models';
import { createPipeline } from '#main/language/normalise/index';
import type { Tokenizer } from '#main/language/subword/index';
import type { Machine } from '#main/runtime/session';
import type { Architecture, Decoder } from './architectures/architecture';
import { inSortedBatches } from './batching';
import type { Example } from './example';
import { freeze, type FrozenModel } from './frozen-model';
import { Inspector, type Inspection } from './inspector';
import { reversed, type Checkpoint, type Manifest } from './manifest';
import { REVERSE } from './marks';
import { buildNetwork } from './network';
import { MAX_POSITIONS } from './packing';
import { Scorer } from './scorer';
import { beamSearch, type SearchSettings } from './search/beam-search';
import { translationRules } from './search/rules';
import { mendAmounts } from './text/amounts';
import { hasWords, putBack, takeOut, type Carried } from './text/carry';
import { splitIntoPieces, type Span } from './text/pieces';
import { tokenSpans } from './text/token-spans';
import { wordChoices } from './word-choices';

/** Source tokens times the beam, in one batch. */
const BATCH_TOKENS = 4000;
/** A sentence with more characters than this for each token allowed is cut without a closer look. */
const LONGEST_TOKEN = 64;
/** In tokens. A single word is not cut unless it is longer than this. */
const LONGEST_WORD = 32;

type OnProgress = (fraction: number) => void;

/** Part of a line that the model translates in one go. */
interface Piece {
  text: string;
  ids: number[];
  carried: Carried[];
}

/** From lines of text to lines of text, with a model's own text pipeline. */
export class Translator {
  private readonly architecture: Architecture;
  private readonly tokenizers: Sides<Tokenizer>;
  private readonly known: Set<string>;
  private readonly pipelines: Sides<ReturnType<typeof createPipeline>>;
  private readonly manifest: Manifest;
  /** What goes before every source. */
  private readonly marks: number[];
  private decoder?: Promise<Decoder>;
  private scorer?: Promise<Scorer>;
  private inspector?: Promise<Inspector>;

  private constructor(
    checkpoint: Checkpoint,
    private readonly frozen: FrozenModel,
    reverse: boolean,
  ) {
    ({ architecture: this.architecture, tokenizers: this.tokenizers } = buildNetwork(checkpoint));
    this.manifest = reverse ? reversed(checkpoint.manifest) : checkpoint.manifest;
    this.marks = reverse ? [REVERSE] : [];
    this.known = new Set(this.manifest.sourceCharacters);
    this.pipelines = bySide((side) => createPipeline(this.manifest[`${side}Pipeline`]));
  }

  /** `reverse` is for a model that learned both directions. */
  static async create(
    checkpoint: Checkpoint,
    machine: Machine = {},
    reverse = false,
  ): Promise<Translator> {
    return new Translator(checkpoint, await freeze(checkpoint.weights, machine), reverse);
  }

  /** Gives exactly one line for each line. What lies between sentences stays as it is. */
  async translate(
    lines: string[],
    settings: SearchSettings,
    onProgress?: OnProgress,
  ): Promise<string[]> {
    const pieces = new Map<string, Piece | undefined>();
    const prepare = (text: string): Piece | undefined => {
      if (!pieces.has(text)) pieces.set(text, this.prepare(text));
      return pieces.get(text);
    };
    const { from, longestSource } = this.manifest;
    const fits = (text: string): boolean => {
      const limit = /\s/.test(text) ? longestSource : Math.max(longestSource, LONGEST_WORD);
      return text.length <= limit * LONGEST_TOKEN && (prepare(text)?.ids.length ?? 0) <= limit;
    };
    const spans = lines.map((line) => splitIntoPieces(line, from, fits));

    const texts = new Set(
      spans.flatMap((ofLine, index) =>
        ofLine.map(({ start, end }) => lines[index].slice(start, end)),
      ),
    );
    const wanted = [...texts].map(prepare).filter((piece) => piece !== undefined);
    const outputs = await this.search(wanted, settings, onProgress);
    const translations = new Map(
      wanted.map((piece, index) => [piece, this.finish(piece, outputs[index])]),
    );

    return lines.map((line, index) => {
      let translated = '';
      let done = 0;
      for (const { start, end } of spans[index]) {
        const piece = pieces.get(line.slice(start, end));
        if (!piece) continue;
        translated += line.slice(done, start) + translations.get(piece);
        done = end;
      }
      return translated + line.slice(done);
    });
  }

  /** How likely the model finds each target, and in how many tokens. Very long text is cut short. */
  async score(
    pairs: TextPair[],
    onProgress?: OnProgress,
  ): Promise<{ logProbability: number; tokens: number }[]> {
    const examples = pairs.map((pair) => this.encode(pair));
    const scorer = await (this.scorer ??= Scorer.create(this.architecture, this.frozen));
    const scores = await scorer.score(examples, onProgress);
    return scores.map((logProbability, index) => ({
      logProbability,
      tokens: examples[index].target.length + 1,
    }));
  }

  /** What the model attends to, and would rather say, at each token of a given translation. */
  async inspect(source: string, target: string): Promise<Inspection> {
    const texts = { source, target };
    const example = this.encode(texts);
    const inspector = await (this.inspector ??= Inspector.create(this.architecture, this.frozen));
    const tokens = await inspector.inspect(example);
    const spans = bySide((side) =>
      tokenSpans(this.tokenizers[side], Array.from(example[side]), texts[side]),
    );
    return {
      source: spans.source,
      target: tokens.map(({ alternatives, ...token }, place) => ({
        ...token,
        ...spans.target[place],
        alternatives: alternatives
          .map(({ id, probability }) => ({
            text: this.tokenizers.target.decode([id]),
            probability,
          }))
          .filter(({ text }) => text),
      })),
    };
  }

  /** How likely the model finds some words of a translation, and what else it might have said. */
  async explainWords(source: string, target: string, words: Span[]): Promise<ExplainedWord[]> {
    const example = this.encode({ source, target });
    const inspector = await (this.inspector ??= Inspector.create(this.architecture, this.frozen));
    const tokenizer = this.tokenizers.target;
    const tokens = tokenSpans(tokenizer, Array.from(example.target), target);
    const explained: ExplainedWord[] = [];
    for (const { start, end } of words) {
      // A token with an empty span belongs to the word that follows it.
      const first = tokens.findIndex((token) => token.start >= start || token.end > start);
      const last = tokens.findLastIndex((token) => token.start < end);
      if (first < 0 || last < first) continue;
      const choices = await wordChoices(inspector, tokenizer, example, [first, last]);
      explained.push({ start, end, text: target.slice(start, end), ...choices });
    }
    return explained;
  }

  async release(): Promise<void> {
    for (const part of [this.decoder, this.scorer, this.inspector]) await (await part)?.release();
  }

  private encode(pair: TextPair): Example {
    const ids = (side: Side): number[] =>
      this.tokenizers[side].encode(this.pipelines[side].forInput(pair[side]));
    const whole = { source: [...this.marks, ...ids('source')], target: ids('target') };
    return bySide((side) => whole[side].slice(0, MAX_POSITIONS - 1));
  }

  /** Undefined if there is nothing that the model could translate. */
  private prepare(original: string): Piece | undefined {
    const { text, carried } = takeOut(this.pipelines.source.forInput(original), this.known);
    if (!hasWords(text)) return undefined;
    return { text, carried, ids: this.tokenizers.source.encode(text) };
  }

  private finish({ text, carried }: Piece, ids: number[]): string {
    // Byte fallback could spell a line break, which would shift every later line.
    const decoded = this.pipelines.target
      .forOutput(this.tokenizers.target.decode(ids))
      .replace(/[\r\n]+/g, ' ')
      .trim();
    const mended = mendAmounts(text, decoded);
    return putBack(mended.text, [...carried, ...mended.dropped]);
  }

  private async search(
    pieces: Piece[],
    settings: SearchSettings,
    onProgress?: OnProgress,
  ): Promise<number[][]> {
    const decoder = await (this.decoder ??= this.architecture.createDecoder(this.frozen));
    const size = (ids: number[]): number => (ids.length + 1) * Math.max(2, settings.beam);
    return inSortedBatches(
      pieces.map(({ ids }) => [...this.marks, ...ids]),
      { size, budget: BATCH_TOKENS, onProgress },
      async (sources) => {
        const rules = sources.map((source) => translationRules(source, this.manifest.lengthRatio));
        return (await beamSearch(await decoder.start(sources), rules, settings)).map(
          ({ tokens }) => tokens,
        );
      },
    );
  }
}
