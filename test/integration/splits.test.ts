import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { SplitResult } from '#main/contract/splits';
import { changePairsNow, deleteCorpus, listCorpora, pairIds } from '#main/features/corpus/index';
import { countOverlapIfQuick, prepareTrainingData } from '#main/features/splits/index';
import { splitCorpora } from '#main/features/splits/splitting';
import { foldKey } from '#main/language/fold';
import { addCorpus, keptPairs, numberedPairs } from '../support/corpora';
import { createTestProject, yanta } from '../support/yanta';

describe('splitting', () => {
  test('no sentence is in two splits, however the pairs are chained', async () => {
    const store = await createTestProject();
    const links = fc.array(fc.tuple(fc.nat(150), fc.nat(150), fc.boolean()), {
      minLength: 60,
      maxLength: 120,
    });
    let runs = 0;
    await fc.assert(
      fc.asyncProperty(links, fc.nat(), async (pairs, seed) => {
        const name = `run${runs++}`;
        const corpus = await addCorpus(
          store,
          name,
          pairs.map(([a, b, loud]) => [
            loud ? `${name} VERSE, ${a}!` : `${name} verse ${a}`,
            `${name} पद ${b}`,
          ]),
        );
        const request = { corpora: [name], dev: 8, test: 8, seed };
        const { sets, heldOut, remaining } = await splitCorpora({ store, jobId: 0 }, request);
        const splits = await Promise.all([corpus, ...sets].map((split) => keptPairs(store, split)));
        const keys = splits.flatMap((split) => [...new Set(split.flat().map(foldKey))]);
        expect(new Set(keys).size).toBe(keys.length);
        expect([splits[0].length, heldOut + remaining]).toEqual([remaining, pairs.length]);
        for (const set of splits.slice(1)) {
          expect(new Set(set.map((pair) => foldKey(pair.join()))).size).toBe(set.length);
        }
      }),
      { numRuns: 20 },
    );
  });

  test('a verse stays with its eleven translations, and a seed repeats the draw', async () => {
    const draw = async (seed: number) => {
      const store = await createTestProject();
      await addCorpus(
        store,
        'verses',
        numberedPairs(440).map(([source], n) => [source, `پەند ${n % 40}`]),
      );
      const { sets } = await splitCorpora({ store, jobId: 0 }, { dev: 0, test: 44, seed });
      return keptPairs(store, sets[0]);
    };
    const pairs = await draw(1);
    expect([pairs.length, new Set(pairs.map(([, target]) => target)).size]).toEqual([44, 4]);
    expect(await draw(1)).toEqual(pairs);
    expect(await draw(2)).not.toEqual(pairs);
  });

  test('the command makes sets for each corpus or mixed, and deleting one gives its pairs back', async () => {
    const project = await createTestProject();
    const law = await addCorpus(project, 'law', numberedPairs(200, 'law'));
    await addCorpus(project, 'news', numberedPairs(100, 'news'));
    const split = async (...flags: string[]) => {
      const { stdout } = await yanta(['split', '--json', ...flags], { cwd: project.folder });
      return (JSON.parse(stdout) as SplitResult).sets;
    };
    const sets = await split('--per-corpus');
    expect(sets.map(({ name, role, size }) => [name, role, size])).toEqual([
      ['law-dev', 'dev', 10],
      ['law-test', 'test', 10],
      ['news-dev', 'dev', 5],
      ['news-test', 'test', 5],
    ]);
    expect(await keptPairs(project, law)).toHaveLength(180);
    await (
      await deleteCorpus(project, sets[1])
    ).result;
    expect(await keptPairs(project, law)).toHaveLength(190);
    expect(await split('--dev', '0', '--test', '50')).toMatchObject([
      { name: 'mixed-test', size: 50, origins: ['law.tsv', 'news.tsv'] },
    ]);
  });

  test('sets that would leave nothing are refused, and none is made', async () => {
    const project = await createTestProject();
    await addCorpus(project, 'large', numberedPairs(100, 'large'));
    await addCorpus(project, 'tiny', numberedPairs(10));
    const { stderr } = await yanta(['split', '--per-corpus', '--dev', '20'], {
      cwd: project.folder,
    });
    expect(stderr).toContain('nothing of the 10 pairs kept in "tiny"');
    expect(await project.db.selectFrom('corpora').select('id').execute()).toHaveLength(2);
  });
});

describe('training data', () => {
  test('leaves out what shares a sentence with a held-out set, even once it is normalised', async () => {
    const store = await createTestProject();
    const corpus = await addCorpus(store, 'web', [
      ['THE sun rises', 'अर्को'],
      ['Another', 'घाम  उदाउँछ ।'],
      ['Sorrow', 'दु:ख'],
      ['?', 'प्रश्न'],
      ['Rain', 'पानी'],
    ]);
    await changePairsNow(store, { corpus, label: 'Normalise', columns: ['currentTarget'] }, [
      { id: pairIds(corpus.id).first + 2, currentTarget: 'दुःख' },
    ]);
    await addCorpus(store, 'tune', [['The sun rises.', 'घाम उदाउँछ।']], { role: 'dev' });
    await addCorpus(
      store,
      'exam',
      [
        ['Grief', 'दु:ख'],
        ['!', 'वाह'],
      ],
      { role: 'test' },
    );
    expect(await prepareTrainingData({ store, jobId: 0 }, { seed: 1 })).toMatchObject({
      train: [{ source: '?' }, { source: 'Rain' }],
      dev: [{ source: 'The sun rises.' }],
      overlapping: 3,
    });
    expect(await countOverlapIfQuick(store)).toEqual([
      { corpus: 'web', pairs: 3, sets: { tune: 2, exam: 1 } },
    ]);
  });

  test.each([2, 20, 3000])('holds a dev set out of %i pairs, once', async (size) => {
    const store = await createTestProject();
    await addCorpus(store, 'web', numberedPairs(size));
    const data = await prepareTrainingData({ store, jobId: 0 }, { seed: 1 });
    expect(data.dev).toHaveLength(Math.ceil(size / 20));
    expect(data.train).toHaveLength(size - data.dev.length);
    expect(await prepareTrainingData({ store, jobId: 0 }, { seed: 2 })).toEqual(data);
    expect((await listCorpora(store)).map(({ name }) => name)).toEqual(['web', 'web-dev']);
  });

  test('says why there is nothing to train on', async () => {
    const store = await createTestProject();
    const prepare = (...corpora: string[]) =>
      prepareTrainingData({ store, jobId: 0 }, { corpora, seed: 1 });
    await expect(prepare()).rejects.toThrow('no parallel training corpus');
    await addCorpus(store, 'empty', []);
    await addCorpus(store, 'exam', numberedPairs(5), { role: 'test' });
    await addCorpus(store, 'leak', numberedPairs(5));
    await addCorpus(store, 'same', [
      ['Yes', 'हो'],
      ['yes!', 'हजुर'],
    ]);
    await expect(prepare('empty')).rejects.toThrow('no pair is kept');
    await expect(prepare('exam')).rejects.toThrow('"exam" is a test set');
    await expect(prepare('leak')).rejects.toThrow('shares a sentence');
    await expect(prepare('same')).rejects.toThrow('No dev set can be held out');
  });
});
