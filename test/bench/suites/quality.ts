/** Trains against the clock with default settings, and scores the test set. QUALITY names one run. */
import { publicProject } from '../public-project';

export const long = true;

const RUNS = [
  { name: 'multi30k', corpus: 'en-de/multi30k', flags: '--minutes 5' },
  { name: 'lstm', corpus: 'en-de/multi30k', flags: '--minutes 10 --preset lstm' },
  { name: 'bible', corpus: 'en-hi/bible', flags: '--minutes 10' },
  { name: 'software', corpus: 'en-ne/software', flags: '--minutes 10' },
];

export async function run() {
  for (const { name, corpus, flags } of RUNS) {
    if (name !== (process.env.QUALITY ?? name)) continue;
    const [from, to] = corpus.split(/[-/]/);
    const project = publicProject(name, corpus, from, to);
    project.train('model', flags.split(' '));
    project.test('model');
  }
}
