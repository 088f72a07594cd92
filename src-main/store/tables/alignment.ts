import type { Generated } from 'kysely';
import type { Side } from '#main/contract/links';

export interface AlignmentTables {
  alignments: {
    id: Generated<number>;
    name: string;
    /** JSON, like the next two: as in the contract's `Alignment`. */
    leftOver: Generated<string>;
    notes: Generated<string>;
    rounds: Generated<string>;
    /** The job still reading its documents. It stays hidden until that is null. */
    pendingJob: number | null;
    createdAt: number;
  };
  documentPairs: {
    id: Generated<number>;
    alignmentId: number;
    /** Pairs of an alignment with the same number are aligned together. */
    sheaf: number;
    /** JSON: the documents' names and sizes, and the confidence that they belong together. */
    description: string;
    /** JSON: counts of its links. */
    tally: Generated<string>;
    /** Counts every write. A writer that read an earlier revision must read again. */
    revision: Generated<number>;
    /** Counts the times that all links were replaced. */
    run: Generated<number>;
  };
  documentSentences: {
    pairId: number;
    side: Side;
    number: number;
    /** As read, and never overwritten. */
    text: string;
    edited: string | null;
    /** JSON: its paragraph, and its page, line or time. */
    place: string;
    /** The machine translation that the latest run used. */
    translation: string | null;
    /** Base64: a sentence encoder's vector for the text as read, a signed byte to a dimension. */
    vector: string | null;
  };
  links: {
    pairId: number;
    /** The sentences before it, on both sides together, which no change elsewhere alters. */
    position: number;
    sources: number;
    targets: number;
    confidence: number;
    confirmed: number;
  };
  rejectedLinks: {
    pairId: number;
    /** JSON: the sentences of each side. */
    pairing: string;
  };
  corrections: {
    id: Generated<number>;
    pairId: number;
    label: string;
    undone: number;
    /** JSON: what undoing, or redoing, would do. */
    reversal: string;
  };
  sampledLinks: {
    id: Generated<number>;
    pairId: number;
    run: number;
    pairing: string;
    /** 1 for right and 0 for wrong. */
    verdict: number | null;
  };
  alignedCorpora: {
    corpusId: number;
    alignmentId: number;
    /** JSON: for each pair of the corpus, the link and the text that it was made from. */
    keys: string;
  };
}
