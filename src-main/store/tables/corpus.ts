import type { Generated } from 'kysely';
import type { CorpusKind, CorpusRole, Verdict } from '#main/contract/corpus';

export interface CorpusTables {
  corpora: {
    id: Generated<number>;
    name: string;
    kind: CorpusKind;
    role: CorpusRole;
    language: string | null;
    /** JSON: the names that `pairs.origin` counts into. */
    origins: string;
    size: Generated<number>;
    /** The job still writing this corpus, which stays hidden until that is null. */
    pendingJob: number | null;
    createdAt: number;
  };
  pairs: {
    /** The corpus's id times 2^32, plus the position: a corpus is one range of the table. */
    id: number;
    /** As imported, and never overwritten. */
    source: string;
    target: string;
    origin: number;
    line: number;
    /** JSON: what the plain text leaves out, such as inline tags. */
    extra: string | null;
    /** The text as the user left it, where that differs. Normalisation starts from it. */
    editedSource: string | null;
    editedTarget: string | null;
    /** The text after edits and normalisation, where that differs. */
    currentSource: string | null;
    currentTarget: string | null;
    /** The cleaning rule that drops this pair. */
    droppedBy: string | null;
    /** The user's verdict, which outranks the rules. */
    verdict: Verdict | null;
  };
  /** What filters read instead of `pairs`: a few bytes a pair. Derived from that table. */
  pairBlocks: {
    /** The id of the block's first pair. */
    id: number;
    /** JSON: the distinct states of the block's pairs, each with its count. */
    states: string;
    /** For each pair, a 16-bit index into `states`; empty if there is only one. */
    codes: Uint8Array;
  };
  /** What a feature last applied to a corpus, as JSON. Undo restores it with the pairs. */
  corpusSettings: { corpusId: number; feature: string; value: string };
  changes: {
    id: Generated<number>;
    corpusId: number;
    label: string;
    /** A `new` change is still being written. */
    state: 'new' | 'done' | 'undone';
    /** The job that is taking the change out of `state`. It locks the corpus. */
    pendingJob: number | null;
    /** JSON: the columns of `pairs` that it sets. */
    columns: string;
    size: Generated<number>;
    feature: string | null;
    /** The feature's settings that undoing, or redoing, would bring back. */
    otherSettings: string | null;
    createdAt: number;
  };
  changeBatches: {
    id: Generated<number>;
    changeId: number;
    applied: number;
    /** JSON: for each pair, its id and the values that undoing, or redoing, would bring back. */
    otherRows: string;
  };
}
