import type { Generated } from 'kysely';
import type { CorpusKind, CorpusRole } from '#main/contract/corpus';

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
    /** The text after edits and normalisation, where that differs. */
    currentSource: string | null;
    currentTarget: string | null;
    /** The cleaning rule that drops this pair. */
    droppedBy: string | null;
    /** The user's verdict, which outranks the rules. */
    verdict: 'keep' | 'reject' | null;
  };
}
