import { useQueryClient } from '@tanstack/vue-query';
import { reactive } from 'vue';
import type { Cause } from '#main/contract/causes';
import type { TextPair } from '#main/contract/corpus';
import { useApi, useProject } from '#renderer/api/context.ts';

export interface Mending {
  /** A cause as it is now, which may differ from when it was found. */
  view(cause: Cause): { cause: Cause; rejected: boolean; fixed: boolean };
  reject(causes: Cause[]): Promise<void>;
  toggle(cause: Cause): Promise<void>;
  fix(cause: Cause, changed: Partial<TextPair>): Promise<void>;
}

export function keyOf({ corpusId, position }: Cause): string {
  return `${corpusId} ${position}`;
}

/** Changes training pairs, and remembers how, so that the list need not move under the user. */
export function useMending(from: () => string): Mending {
  const { client, orpc } = useApi();
  const project = useProject();
  const queries = useQueryClient();
  const rejected = reactive(new Set<string>());
  const fixes = reactive(new Map<string, Partial<TextPair>>());
  const refreshCorpora = (): Promise<void> =>
    queries.invalidateQueries({ queryKey: orpc.corpus.key() });

  async function judge(action: 'reject' | 'keep' | 'reset', causes: Cause[]): Promise<void> {
    await client.causes.judge({ action, pairs: causes });
    for (const cause of causes) rejected[action === 'reject' ? 'add' : 'delete'](keyOf(cause));
    await refreshCorpora();
  }

  return {
    view(cause) {
      const fix = fixes.get(keyOf(cause));
      const now = fix ? { ...cause, ...fix, marks: { source: [], target: [] } } : cause;
      return { cause: now, rejected: rejected.has(keyOf(cause)), fixed: fix !== undefined };
    },
    reject: (causes) => judge('reject', causes),
    toggle(cause) {
      const asBefore = cause.verdict === 'keep' ? 'keep' : 'reset';
      return judge(rejected.has(keyOf(cause)) ? asBefore : 'reject', [cause]);
    },
    async fix(cause, changed) {
      const stored =
        from() === project.from ? changed : { source: changed.target, target: changed.source };
      await client.corpus.edit({ corpus: cause.corpusId, position: cause.position, ...stored });
      fixes.set(keyOf(cause), { ...fixes.get(keyOf(cause)), ...changed });
      await refreshCorpora();
    },
  };
}
