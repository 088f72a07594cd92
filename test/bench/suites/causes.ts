/**
 * Plants wrong word translations in Multi30k, trains, and asks why the model repeats them.
 * YANTA_KEEP names a folder in which the project is kept, and reused. SPLIT=dev asks about the
 * words that are kept for development.
 */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { whyOptions } from '#main/contract/causes';
import { findPlaces } from '#main/entries/places';
import { explainLines } from '#main/features/causes/index';
import { Core } from '#main/features/core';
import { seededRandom, shuffle } from '#main/language/random';
import { splitWords } from '#main/language/words';
import { CLI, dataLines, dataPath, scratchFolder, yanta } from '../harness';

export const long = true;

const PLANTED = 30;
/** Of the pairs that translate a word rightly, each plant in turn leaves this many in training. */
const LEFT_RIGHT = [0, 10, 20];
const MOST_PROBES = 30;
const EPOCHS = 4;

/** Model-written: an English word, its translation, and a wrong one, common or rare, near or far. */
const PLANTS = {
  dev: `backpack Rucksack Helm, bridge Brücke Straße, river Fluss Strand, lake See Hund,
    kitchen Küche Bühne, book Buch Mikrofon, sleeping schläft sitzt, sweater Pullover Regenwurm`,
  test: `vest Weste Jacke, cellphone Handy Fenster, stick Stock Ball, rope Seil Pferd,
    playground Spielplatz Bahnhof, bus Bus Hund, hill Hügel Tisch, family Familie Gruppe,
    wave Welle Gitarre, motorcycle Motorrad Fahrrad, fence Zaun Baum, flowers Blumen Kinder,
    singing singt spielt, selling verkauft trägt, frisbee Frisbee Kürbis, beard Bart Hut`,
};

const file = (split: string, language: string) => `parallel/en-de/multi30k.${split}.${language}.gz`;
const has = (text: string, word: string) =>
  splitWords(text.toLowerCase()).includes(word.toLowerCase());
const share = (count: number, total: number) =>
  `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;

/** The other pairs with a planted word leave training, and some become the sentences to ask about. */
function plant() {
  const targets = dataLines(file('train', 'de'));
  const pairs = dataLines(file('train', 'en')).map((source, at) => {
    return { source, target: targets[at], fate: 'free' };
  });
  const random = seededRandom(1);
  const plants = Object.entries(PLANTS).flatMap(([split, list]) =>
    list.split(/,\s+/).map((entry, at) => {
      const [word, right, wrong] = entry.split(' ');
      const all = pairs.filter(({ source, fate }) => fate === 'free' && has(source, word));
      const whole = new RegExp(`(?<![\\p{L}-])${right}(?![\\p{L}-])`, 'gu');
      const plain = shuffle(all, random).filter(({ target }) => target.search(whole) >= 0);
      const staying = plain.slice(0, PLANTED + LEFT_RIGHT[at % LEFT_RIGHT.length]);
      const planted = staying.slice(0, PLANTED);
      for (const pair of all) pair.fate = staying.includes(pair) ? 'stays' : 'leaves';
      for (const pair of planted) pair.target = pair.target.replace(whole, wrong);
      // Where the reference has the wrong word too, an output with it need not be wrong.
      const probes = all.filter(({ fate, target }) => fate === 'leaves' && !has(target, wrong));
      return { split, word, wrong, planted, probes: probes.slice(0, MOST_PROBES) };
    }),
  );
  return { plants, train: pairs.filter(({ fate }) => fate !== 'leaves') };
}

export async function run() {
  const { plants, train } = plant();
  const cwd = join(process.env.YANTA_KEEP ?? scratchFolder(), 'causes');
  if (!existsSync(cwd)) {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'train.en'), train.map(({ source }) => source).join('\n'));
    writeFileSync(join(cwd, 'train.de'), train.map(({ target }) => target).join('\n'));
    const dev = ['en', 'de'].map((language) => dataPath(file('dev', language)));
    yanta('new . --from en --to de'.split(' '), { cwd });
    yanta('import train.en train.de --name train'.split(' '), { cwd });
    yanta(['import', ...dev, '--name', 'dev', '--role', 'dev'], { cwd });
    const training = `train model --epochs ${EPOCHS} --threads 1 --json`.split(' ');
    const { best } = JSON.parse(yanta(training, { cwd }).stdout);
    console.log(`${train.length} pairs, ${EPOCHS} passes: dev BLEU ${best.dev.bleu.toFixed(1)}`);
  }

  const core = new Core(findPlaces(pathToFileURL(CLI).href));
  const project = await core.open(cwd);
  const options = whyOptions.parse({ model: 'model', limit: 100 });
  const start = performance.now();
  const totals = { outputs: 0, five: 0, first: 0, source: 0, search: 0, alike: 0, guilty: 0 };
  for (const { split, word, wrong, planted, probes } of plants) {
    if (split !== (process.env.SPLIT ?? 'test')) continue;
    const input = [Buffer.from(probes.map(({ source }) => source).join('\n'))];
    const { explained } = await explainLines(project, wrong, input, options, () => {});
    const isPlanted = ({ position }: { position: number }) => planted.includes(train[position]);
    const searched = train.filter(({ target }) => has(target, wrong)).slice(0, 5);
    const five = explained.filter(({ causes }) => causes.slice(0, 5).some(isPlanted)).length;
    totals.outputs += explained.length;
    totals.five += five;
    for (const { causes, sources, source } of explained) {
      const alike = causes.filter(({ reason }) => reason === 'both');
      totals.first += Number(isPlanted(causes[0]));
      totals.source += Number(
        sources.some(({ start, end }) => has(source.slice(start, end), word)),
      );
      totals.search += Number(searched.some((pair) => planted.includes(pair)));
      totals.alike += alike.length;
      totals.guilty += alike.filter(isPlanted).length;
    }
    console.log(
      `  ${word} → ${wrong}: in ${explained.length} of ${probes.length} outputs; found for ${five}`,
    );
  }
  const seconds = (performance.now() - start) / 1000;
  await core.close();
  const { outputs, five, first, source, search, alike, guilty } = totals;
  console.log(`A planted pair among the first five causes: ${share(five, outputs)}`);
  console.log(`  as the first cause: ${share(first, outputs)}`);
  console.log(`  among the first five of a search for the wrong word: ${share(search, outputs)}`);
  console.log(`The planted word among the source words shown: ${share(source, outputs)}`);
  console.log(`Planted, of the pairs said to translate it this way: ${share(guilty, alike)}`);
  console.log(`  of all planted pairs, those said to: ${share(guilty, PLANTED * outputs)}`);
  console.log(`${(seconds / outputs).toFixed(2)} s an answer, with translating and 100 pairs each`);
}
