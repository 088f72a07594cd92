import type { Command } from 'commander';
import { trainingOptions, trainingRequest, type Model } from '#main/contract/training';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

function summarise({ name, from, to, setup, best }: Model): string {
  return [
    `Trained "${name}", ${from} to ${to}, on ${setup?.pairs} pairs.`,
    setup?.overlapping &&
      `Left out ${setup.overlapping} that share a sentence with a dev or test set.`,
    setup?.unusable && `Left out ${setup.unusable} with an empty or very long side.`,
    best?.dev &&
      `On ${setup?.devCorpora.join(', ')}: chrF++ ${best.dev.chrf.toFixed(1)}, BLEU ${best.dev.bleu.toFixed(1)}, perplexity ${best.dev.perplexity.toFixed(2)}, after ${best.epoch.toFixed(1)} passes.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function trainCommand(environment: Environment): Command {
  const command = projectCommand(
    'train',
    'train a model; its size follows from the corpus and the time',
  );
  return addFlags(command, trainingOptions)
    .argument('<name>', "the new model's name")
    .action(async (name: string) => {
      const request = readFlags(command, trainingRequest, { name });
      const { startTraining } = await import('#main/features/training/index');
      const model = await follow(
        await startTraining(await openProject(command, environment), request),
      );
      print(command, model, summarise(model));
    });
}
