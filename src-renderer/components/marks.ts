/** A range of UTF-16 offsets, end excluded. */
export interface Mark {
  start: number;
  end: number;
  tone?: 'match' | 'added' | 'removed' | 'warning';
}

export interface Run {
  text: string;
  tone?: Mark['tone'];
}

/** Cuts text into plain and marked runs. Where marks overlap, the earlier one wins. */
export function toRuns(text: string, marks: readonly Mark[]): Run[] {
  const runs: Run[] = [];
  let done = 0;
  for (const { start, end, tone = 'match' } of marks.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(start, done);
    if (end <= from) continue;
    runs.push({ text: text.slice(done, from) }, { text: text.slice(from, end), tone });
    done = end;
  }
  runs.push({ text: text.slice(done) });
  return runs.filter((run) => run.text);
}
