import type { JobContext } from '#main/jobs/kind';
import type { ReportRequest } from '../../kinds';
import { readLeaderboard } from '../../leaderboard';
import { readRows } from '../../rows';
import { findBreakdowns, findPhrases } from '../analysis';
import { scoresCsv, sentencesCsv } from './csv';
import { htmlReport } from './html';
import { latexReport } from './latex';

/** Outputs in one web page: more would make a browser crawl. */
const MOST_SHOWN_OUTPUTS = 20_000;

export async function composeReport(
  request: ReportRequest,
  { store, report }: JobContext,
): Promise<string> {
  const { format, human } = request;
  const board = await readLeaderboard(store, request);
  if (format === 'csv') return scoresCsv(board, human);
  if (format === 'tex') return latexReport(board, human);
  if (format === 'sentences') return sentencesCsv(store, board);

  report('Breaking the scores down', 0.1);
  const breakdowns = await findBreakdowns(store, request);
  report('Counting phrases', 0.3);
  const phrases = await findPhrases(store, request);
  report('Marking differences', 0.6);
  const systems = board.standings.map(({ id }) => id);
  const limit = Math.ceil(MOST_SHOWN_OUTPUTS / systems.length);
  const query = { ...request, systems, order: 'position', search: '', offset: 0, limit } as const;
  const { rows } = await readRows(store, query);
  return htmlReport({ board, human, breakdowns, phrases, rows });
}
