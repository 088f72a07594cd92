import { useQuery } from '@tanstack/vue-query';
import { promiseTimeout } from '@vueuse/core';
import { computed, type Ref } from 'vue';
import { MAX_CHECKED_AT_ONCE, type Finding } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import type { Client } from '#renderer/api/connection.ts';
import { useApi } from '#renderer/api/context.ts';
import type { Mark } from '#renderer/components/marks.ts';

interface Batch {
  from: string;
  pairs: TextPair[];
  findings: Promise<Finding[][]>;
}

/** Each project's call that has not left yet. The rows that appear together share one. */
const gathering = new WeakMap<Client, Batch>();

async function check(client: Client, from: string, pair: TextPair): Promise<Finding[]> {
  let batch = gathering.get(client);
  if (batch?.from !== from || batch.pairs.length === MAX_CHECKED_AT_ONCE) {
    const pairs: TextPair[] = [];
    const findings = promiseTimeout(0).then(() => {
      gathering.delete(client);
      return client.checks.pairs({ from, pairs });
    });
    gathering.set(client, (batch = { from, pairs, findings }));
  }
  const place = batch.pairs.push(pair) - 1;
  return (await batch.findings)[place];
}

/** What the checks find in one translation out of the language `from`. */
export function useFindings(
  translation: () => TextPair & { from: string },
): Readonly<Ref<Finding[] | undefined>> {
  const { client } = useApi();
  return useQuery(
    computed(() => {
      const { from, source, target } = translation();
      return {
        queryKey: ['findings', from, source, target],
        queryFn: () => check(client, from, { source, target }),
      };
    }),
  ).data;
}

export function marksOf(findings: Finding[], side: keyof TextPair): Mark[] {
  return findings.flatMap((found) => found[side].map((span) => ({ ...span, tone: 'warning' })));
}
