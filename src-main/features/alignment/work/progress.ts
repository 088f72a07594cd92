import type { TaskContext } from '#main/jobs/kind';

export type Report = TaskContext['report'];

/** For a step that runs from 0 to 1 while the whole runs from `from` to `to`. */
export function reportPart(report: Report, from: number, to: number): Report {
  return (stage, fraction) => report(stage, from + (to - from) * fraction);
}
