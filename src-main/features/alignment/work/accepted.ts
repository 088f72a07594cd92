import type { Alignment } from '#main/contract/alignment';
import { bySide, isAccepted, type Pairing } from '#main/contract/links';
import type { NewPair } from '#main/features/corpus/index';
import { hashText } from '#main/language/hash';
import { linkKey } from '#main/language/align/index';
import type { Database } from '#main/store/store';
import { joinSentences } from '../reading';
import { readSheet, readText } from './sheets';

export interface AcceptedPair extends NewPair {
  /** Names the link, then after an @ its text. */
  key: string;
}

/** The accepted pairs in order, and the first part of the keys of the rejected links. */
export async function readAccepted(
  db: Database,
  alignment: Alignment,
): Promise<{ pairs: AcceptedPair[]; rejected: Set<string> }> {
  const pairs: AcceptedPair[] = [];
  const rejected = new Set<string>();
  for (const [origin, { id }] of alignment.pairs.entries()) {
    const sheet = await readSheet(db, id);
    const text = await readText(db, id);
    const nameOf = (link: Pairing): string => `${id}/${linkKey(link)}`;
    for (const link of sheet.rejected) rejected.add(nameOf(link));
    for (const link of sheet.links.filter(isAccepted)) {
      const { source, target } = bySide((side) =>
        joinSentences(link[side].map((at) => text[side][at])),
      );
      if (!source || !target) continue;
      const [first] = link.source;
      const key = `${nameOf(link)}@${hashText(`${source}\n${target}`).toString(36)}`;
      pairs.push({ source, target, origin, line: text.source[first].line ?? first + 1, key });
    }
  }
  return { pairs, rejected };
}
