import { foldWords } from '../../fold';
import { hashText } from '../../hash';
import { averaged, type Metric } from '../metric';
import { LatentSpace } from './latent-space';
import { TextSample } from './text-sample';
import { Trigrams } from './trigrams';

/** A word's first letters stand for it, so that the forms of an inflected word are one term. */
const TERM_LENGTH = 5;
const FEWEST_SENTENCES = 100;

const toWords = (folded: string): string[] => (folded ? folded.split(' ') : []);
const toTerms = (folded: string): string[] =>
  toWords(folded).map((word) => word.slice(0, TERM_LENGTH));

/** What AM-FM knows of a language. `origin` says in the signature where the text came from. */
export class AmFmModel {
  readonly settings: string;
  private readonly learned: Set<string>;
  private readonly space: LatentSpace;
  private readonly trigrams = new Trigrams();

  constructor(sentences: string[], origin: string) {
    this.learned = new Set(sentences.map(foldWords));
    const folded = [...this.learned];
    this.space = new LatentSpace(folded.map(toTerms));
    for (const sentence of folded) this.trigrams.count(toWords(sentence));
    const hash = hashText(folded.join('\n')).toString(16).slice(-8);
    this.settings = `am:lsi-${this.space.width}|fm:3-gram|data:${origin}-${folded.length}-${hash}`;
  }

  /** The harmonic mean of adequacy and fluency, from 0 to 1. */
  score(outputText: string, referenceText: string): number {
    const [output, reference] = [outputText, referenceText].map(foldWords);
    if (output === reference) return 1;
    const adequacy = this.space.similarity(toTerms(output), toTerms(reference));
    if (adequacy <= 0) return 0;
    const fluency = Math.exp(Math.min(0, this.fluencyGain(toWords(output), reference)));
    return Math.min(1, (2 * adequacy * fluency) / (adequacy + fluency));
  }

  /** A reference that the model knew by heart would make every output look clumsy. */
  private fluencyGain(output: string[], reference: string): number {
    const { trigrams } = this;
    const words = toWords(reference);
    const known = this.learned.has(reference);
    if (known) trigrams.count(words, -1);
    const gain = trigrams.fluency(output) - trigrams.fluency(words);
    if (known) trigrams.count(words);
    return gain;
  }
}

/** Learns from a sample of `text`, or from the references themselves if there is next to none. */
export async function learnAmFm(
  text: AsyncIterable<string[]> | Iterable<string[]>,
  origin: string,
  references: string[],
): Promise<AmFmModel> {
  const sample = new TextSample();
  for await (const lines of text) sample.add(lines);
  const sentences = sample.sentences();
  if (sentences.length >= FEWEST_SENTENCES) return new AmFmModel(sentences, origin);
  sample.add(references);
  return new AmFmModel(sample.sentences(), 'references');
}

/** Adequacy–fluency (Banchs et al. 2015). Statistics already taken need no model to be summed. */
export function amfm(model?: AmFmModel): Metric {
  const metric = averaged(model?.settings ?? '', (output, reference) => {
    if (!model) throw new TypeError('AM-FM needs a model of the language.');
    return model.score(output, reference);
  });
  return { ...metric, caseless: true };
}
