/** VaLaR's experiments on Quenya to English: transfer from Finnish, and the character-aware model. */
import { publicProject } from '../public-project';

export const long = true;

const words = (flags: string) => `${flags} --threads 1`.split(' ');
const SHAPE = '--encoder-layers 2 --decoder-layers 2 --vocabularies separate --vocabulary 2000';
const CHILD = '--epochs 10';

export async function run() {
  const quenya = publicProject('quenya', 'en-qya/newtestament', 'qya', 'en');
  const finnish = publicProject('finnish', 'en-fi/tatoeba', 'fi', 'en');
  const parent = ['--parent', finnish.train('parent', words(`--epochs 4 ${SHAPE}`))];
  const runs = {
    scratch: words(`${CHILD} ${SHAPE}`),
    transfer: [...parent, ...words(CHILD)],
    frozen: [...parent, ...words(`${CHILD} --freeze target-embeddings`)],
    char: words(`${CHILD} --preset char`),
  };
  for (const [model, flags] of Object.entries(runs)) {
    quenya.train(model, flags);
    quenya.test(model);
  }
}
