import type { Command } from 'commander';
import { CAVEATS, evaluationRequest } from '#main/contract/evaluation';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';
import { scoreTable } from '../tables';

export function evaluateCommand(environment: Environment): Command {
  const command = projectCommand('evaluate', 'translate a test corpus with a model, and score it');
  return addFlags(command, evaluationRequest).action(async () => {
    const request = readFlags(command, evaluationRequest);
    const project = await openProject(command, environment);
    const { startEvaluation } = await import('#main/features/evaluation/index');
    const evaluation = await follow(await startEvaluation(project, request));
    const remarks = evaluation.caveat ? [CAVEATS[evaluation.caveat]] : [];
    print(command, evaluation, scoreTable([evaluation], remarks));
  });
}
