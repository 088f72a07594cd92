import { countOf, formatCount } from '#main/contract/counts';
import { CAVEATS, type Evaluation, type Leaderboard } from '#main/contract/evaluation';
import type { Phrase, PhraseContest, RowPage } from '#main/contract/evaluation';
import { verdictOn } from '#main/contract/evaluation-tables';
import { scoreTable, textTable } from './tables';

export function describeLeaderboard(board: Leaderboard): string {
  const { testSet, standings } = board;
  const remarks = standings.flatMap((each) => [
    ...(standings.length > 1 ? [`${each.system}: ${verdictOn(each, board)}`] : []),
    ...(each.caveat ? [`${each.system}: ${CAVEATS[each.caveat]}`] : []),
  ]);
  const { name, from, to, size } = testSet;
  return `${name}, ${from} → ${to}, ${countOf(size, 'sentence')}\n\n${scoreTable(standings, remarks)}`;
}

export function describeRows({ total, rows }: RowPage, systems: Evaluation[]): string {
  const labels = ['source', 'reference', ...systems.map(({ system }) => system)];
  const width = Math.max(...labels.map(({ length }) => length));
  const blocks = rows.map(({ number, source, reference, outputs }) => {
    const lines = [{ text: source }, { text: reference }, ...outputs].map((each, at) => {
      const score = 'score' in each ? each.score.toFixed(1) : '';
      return `  ${labels[at].padEnd(width)} ${score.padStart(5)}  ${each.text}`;
    });
    return [`Sentence ${number}`, ...lines].join('\n');
  });
  return [...blocks, `${formatCount(rows.length)} of ${countOf(total, 'sentence')}.`].join('\n\n');
}

function describePhrases(phrases: Phrase[], winner: string, loser: string): string {
  const rows = phrases.map(({ inReferences, own, other }) => [
    '',
    ...[inReferences, own, other].map(formatCount),
  ]);
  // The phrase goes last, since no padding lines up every script.
  const lines = textTable([['', 'References', winner, loser], ...rows])
    .split('\n')
    .map((line, at) => `${line}  ${phrases[at - 1]?.text ?? 'Phrase'}`);
  return [`${winner} rather than ${loser}`, ...(rows.length > 0 ? lines : ['  None.'])].join('\n');
}

export function describeContests(contests: PhraseContest[]): string {
  const parts = contests.flatMap(({ system, baseline, ahead, behind }) => [
    describePhrases(ahead, system, baseline),
    describePhrases(behind, baseline, system),
  ]);
  return parts.join('\n\n') || 'Phrases need two systems or more.';
}
