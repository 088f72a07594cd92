import type { TextPair } from '#main/contract/corpus';
import { inferenceProduct } from '#main/graph/products';
import { createPipeline } from '#main/language/normalise/index';
import { Bpe } from '#main/language/subword/index';
import { inSortedBatches } from './batching';
import type { FrozenModel } from './frozen-model';
import type { Checkpoint, Manifest } from './manifest';
import { exactRightSide } from './precision';
import { Scorer } from './scorer';
import { beamSearch, type SearchSettings } from './search/beam-search';
import { Decoder } from './search/decoder';
import { translationRules } from './search/rules';
import { mendAmounts } from './text/amounts';
import { hasWords, putBack, takeOut, type Carried } from './text/carry';
import { splitIntoPieces } from './text/pieces';
import { MAX_POSITIONS } from './transformer';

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
  private readonly manifest: Manifest;
  private readonly bpe: Bpe;
  private readonly known: Set<string>;
  private readonly pipelines: Record<keyof TextPair, ReturnType<typeof createPipeline>>;
  private decoder?: Promise<Decoder>;
  private scorer?: Promise<Scorer>;

  private constructor(
    { manifest, vocabulary }: Checkpoint,
    private readonly frozen: FrozenModel,
  ) {
    this.manifest = manifest;
    this.bpe = new Bpe(vocabulary);
    this.known = new Set(manifest.sourceCharacters);
    this.pipelines = {
      source: createPipeline(manifest.sourcePipeline),
      target: createPipeline(manifest.targetPipeline),
    };
  }

  static async create(checkpoint: Checkpoint, threads?: number): Promise<Translator> {
    const product = inferenceProduct(await exactRightSide());
    return new Translator(checkpoint, {
      shape: checkpoint.manifest.shape,
      weights: checkpoint.weights,
      product,
      threads,
    });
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
    const encode = (pair: TextPair, side: keyof TextPair): number[] =>
      this.bpe.encode(this.pipelines[side].forInput(pair[side])).slice(0, MAX_POSITIONS - 1);
    const examples = pairs.map((pair) => ({
      source: encode(pair, 'source'),
      target: encode(pair, 'target'),
    }));
    const scores = await (
      await (this.scorer ??= Scorer.create(this.frozen))
    ).score(examples, onProgress);
    return scores.map((logProbability, index) => ({
      logProbability,
      tokens: examples[index].target.length + 1,
    }));
  }

  async release(): Promise<void> {
    await (await this.decoder)?.release();
    await (await this.scorer)?.release();
  }

  /** Undefined if there is nothing that the model could translate. */
  private prepare(original: string): Piece | undefined {
    const { text, carried } = takeOut(this.pipelines.source.forInput(original), this.known);
    return hasWords(text) ? { text, carried, ids: this.bpe.encode(text) } : undefined;
  }

  private finish({ text, carried }: Piece, ids: number[]): string {
    // Byte fallback could spell a line break, which would shift every later line.
    const decoded = this.pipelines.target
      .forOutput(this.bpe.decode(ids))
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
    const decoder = await (this.decoder ??= Decoder.create(this.frozen));
    const size = (ids: number[]): number => (ids.length + 1) * Math.max(2, settings.beam);
    return inSortedBatches(
      pieces.map(({ ids }) => ids),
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
