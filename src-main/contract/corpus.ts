import { oc, type } from '@orpc/contract';
import * as z from 'zod';

export const corpusRole = z.enum(['train', 'dev', 'test']);
export type CorpusRole = z.infer<typeof corpusRole>;
export type CorpusKind = 'parallel' | 'mono' | 'dictionary';

export interface Corpus {
  id: number;
  name: string;
  kind: CorpusKind;
  role: CorpusRole;
  /** The language of a monolingual corpus, whose text stands in `source`. */
  language: string | null;
  /** Names of the files or documents that the pairs came from. */
  origins: string[];
  size: number;
  createdAt: number;
}

/** `source` is in the project's first language and `target` in its second. */
export interface TextPair {
  source: string;
  target: string;
}

/** One step of a corpus's history. */
export interface Change {
  id: number;
  corpusId: number;
  label: string;
  /** How many pairs it changed. */
  size: number;
  undone: boolean;
  createdAt: number;
}

export const corpusContract = {
  list: oc.output(type<Corpus[]>()),
};
