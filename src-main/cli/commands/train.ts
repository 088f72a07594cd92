import { Option, type Command } from 'commander';
import { YantaError } from '#main/contract/errors';
import { resumeRequest, trainingOptions, trainingRequest } from '#main/contract/training';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';
import { describeEstimate, describeModel } from '../training-summary';

interface Modes {
  resume?: boolean;
  pause?: boolean;
  estimate?: boolean;
}

function checkResumeFlags(command: Command): void {
  const fixed = command.options.find((option) => {
    const key = option.attributeName();
    return key in trainingOptions.shape && !(key in resumeRequest.shape) && key in command.opts();
  });
  if (!fixed) return;
  throw new YantaError(
    'INVALID_INPUT',
    `A resumed run keeps its settings, so leave out ${fixed.long}. Only --threads and --device can change.`,
  );
}

export function trainCommand(environment: Environment): Command {
  const command = projectCommand(
    'train',
    'train a model; its size follows from the corpus and the time',
  )
    .option('--estimate', 'only measure what the run would take')
    .addOption(new Option('--resume', 'continue a stopped or killed run').conflicts('estimate'))
    .addOption(new Option('--pause', 'make a run save and stop').conflicts(['estimate', 'resume']));
  return addFlags(command, trainingOptions)
    .argument('<name>', "the model's name")
    .action(async (name: string, { resume, pause, estimate }: Modes) => {
      if (resume) checkResumeFlags(command);
      const request = readFlags(command, trainingRequest, { name });
      const training = await import('#main/features/training/index');
      const project = await openProject(command, environment);
      if (pause) {
        await training.pauseTraining(project, name);
        return print(command, { name }, `"${name}" will stop after its next step.`);
      }
      if (estimate) {
        const found = await training.estimateTraining(project, request);
        return print(command, found, describeEstimate(found));
      }
      const job = resume
        ? await training.resumeTraining(project, resumeRequest.parse(request))
        : await training.startTraining(project, request);
      const model = await follow(job);
      print(command, model, describeModel(model));
    });
}
