import type { ModelShape, Sides } from '#main/contract/models';
import { createTokenizer, type Tokenizer, type Vocabulary } from '#main/language/subword/index';
import type { Architecture } from './architectures/architecture';
import { SpellingTokenizer } from './architectures/char/spelling';
import { createArchitecture } from './architectures/index';
import type { Checkpoint } from './manifest';

export function createTokenizers(
  kind: ModelShape['architecture'],
  vocabularies: Vocabulary[],
): Sides<Tokenizer> {
  const [source, target = source] = vocabularies.map((vocabulary) =>
    kind === 'char' && vocabulary.type === 'wordpunct'
      ? new SpellingTokenizer(vocabulary)
      : createTokenizer(vocabulary),
  );
  return { source, target };
}

/** The code that a model's files describe. */
export function buildNetwork({ manifest, vocabularies }: Omit<Checkpoint, 'weights'>): {
  tokenizers: Sides<Tokenizer>;
  architecture: Architecture;
} {
  const tokenizers = createTokenizers(manifest.shape.architecture, vocabularies);
  return { tokenizers, architecture: createArchitecture(manifest.shape, tokenizers) };
}
