import { MAX_CHECKED_AT_ONCE } from '#main/contract/checks';
import type { CheckedStretch, CheckRequest, Finding } from '#main/contract/checks';
import { countOf } from '#main/contract/counts';
import type { Evaluation, TestSet } from '#main/contract/evaluation';
import { estimateSecondsLeft } from '#main/contract/jobs';
import { readOutputs, readSegmentFile, readSentences } from '#main/features/evaluation/index';
import { wrongLength } from '#main/features/evaluation/index';
import { chooseDirection } from '#main/features/training/index';
import type { Task } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';

export const checkTask: Task<CheckRequest & { folder: string }, Finding[][]> = {
  name: 'checks.pairs',
};

/** Checks in the project's warm worker, which keeps what it has learned for the next call. */
export function checkPairs(project: Project, request: CheckRequest): Promise<Finding[][]> {
  return project.worker.call(checkTask, { ...request, folder: project.folder });
}

/** Goes a stretch at a time, so that a typed translation never waits long for the worker. */
async function* checkOutputs(
  project: Project,
  settings: Omit<CheckRequest, 'pairs'>,
  { sources, numbers }: { sources: string[]; numbers?: number[] },
  systems: { system: string; read: () => string[] | Promise<string[]> }[],
): AsyncGenerator<CheckedStretch> {
  // Learning from the corpora comes first, and is no guide to the time left.
  await checkPairs(project, { ...settings, pairs: [] });
  const began = performance.now();
  for (const [done, { system, read }] of systems.entries()) {
    const outputs = await read();
    for (let start = 0; start < sources.length; start += MAX_CHECKED_AT_ONCE) {
      const pairs = sources
        .slice(start, start + MAX_CHECKED_AT_ONCE)
        .map((source, at) => ({ source, target: outputs[start + at] }));
      const flagged = (await checkPairs(project, { ...settings, pairs }))
        .map((findings, at) => ({
          number: numbers?.[start + at] ?? start + at + 1,
          ...pairs[at],
          findings,
        }))
        .filter(({ findings }) => findings.length > 0);
      const fraction = (done + (start + pairs.length) / sources.length) / systems.length;
      const secondsLeft = estimateSecondsLeft(began, fraction);
      yield { system, flagged, progress: { stage: `Checking ${system}`, fraction, secondsLeft } };
    }
  }
}

export async function* checkSystems(
  project: Project,
  { testSet, evaluations }: { testSet: TestSet; evaluations: Evaluation[] },
  termLists?: string[],
): AsyncGenerator<CheckedStretch> {
  yield* checkOutputs(
    project,
    { from: testSet.from, termLists },
    await readSentences(project, testSet.id),
    evaluations.map(({ id, system }) => ({ system, read: () => readOutputs(project, id) })),
  );
}

/** Checks files of translations against their source, all with one segment a line. */
export async function* checkFiles(
  project: Project,
  sourcePath: string,
  paths: string[],
  { to, termLists }: { to?: string; termLists?: string[] },
): AsyncGenerator<CheckedStretch> {
  const { from } = chooseDirection(project, { to });
  const sources = await readSegmentFile(sourcePath);
  const systems = [];
  for (const path of paths) {
    const outputs = await readSegmentFile(path);
    if (outputs.length !== sources.length) {
      throw wrongLength(path, outputs, `${sourcePath} has ${countOf(sources.length, 'line')}`);
    }
    systems.push({ system: path, read: () => outputs });
  }
  yield* checkOutputs(project, { from, termLists }, { sources }, systems);
}
