import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Model } from '#main/contract/training';
import { dataLines, dataPath, scratchFolder, yanta } from './harness';

/**
 * A project of one public corpus, such as `en-de/multi30k`, worked through the command.
 * YANTA_KEEP names a folder in which to leave it, with its translations, for reading.
 */
export function publicProject(name: string, corpus: string, from: string, to: string) {
  const cwd = join(process.env.YANTA_KEEP ?? scratchFolder(), name);
  mkdirSync(cwd, { recursive: true });
  const file = (split: string, language: string) => `parallel/${corpus}.${split}.${language}.gz`;
  yanta(['new', '.', '--from', from, '--to', to], { cwd });
  for (const role of ['train', 'dev', 'test']) {
    const files = [from, to].map((language) => dataPath(file(role, language)));
    yanta(['import', ...files, '--name', role, '--role', role], { cwd });
  }

  function train(model: string, flags: string[]) {
    const { stdout, seconds } = yanta(['train', model, '--json', ...flags], { cwd });
    const { setup, best } = JSON.parse(stdout) as Model;
    console.log(`${name}, ${model}: ${seconds.toFixed(0)} s, ${best?.epoch.toFixed(1)} passes`);
    console.log(`  ${setup?.parameters} parameters, ${JSON.stringify(setup?.plan)}`);
    console.log(
      `  dev, greedy: BLEU ${best?.dev?.bleu.toFixed(2)}, chrF++ ${best?.dev?.chrf.toFixed(2)}`,
    );
    return join(cwd, 'models', model);
  }

  function test(model: string) {
    const sources = dataLines(file('test', from));
    const translation = yanta(['translate', '--model', model], { cwd, input: sources.join('\n') });
    writeFileSync(join(cwd, `${model}.txt`), translation.stdout);
    const flags = ['--ref', dataPath(file('test', to)), '--metrics', 'bleu,chrf++', '--json'];
    const [{ scores }] = JSON.parse(yanta(['score', `${model}.txt`, ...flags], { cwd }).stdout);
    console.log(
      `  test, beam 5: BLEU ${scores.bleu.score.toFixed(2)}, chrF++ ${scores['chrf++'].score.toFixed(2)}`,
    );
    console.log(
      `  ${sources.length} lines translated in ${translation.seconds.toFixed(1)} s, start-up included`,
    );
  }

  return { train, test };
}
