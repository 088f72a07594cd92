/** Prints the weights for src-main/language/align/weights.ts. It reads development data only. */
import { damagedTico, textBerg, translated } from '../alignment/cases';
import { encoded } from '../alignment/encoded';
import { fit, toExample } from '../alignment/fitting';
import { pieces } from '../alignment/pieces';

export const long = true;

/** Where the development data say little, weights stay near these. The rest stay near 0. */
const PRIOR = {
  shape: 1,
  lengthFit: 1,
  lengthRarity: 1,
  words: 0.5,
  wordsBesideTranslation: -0.1,
  translation: 0.3,
  meaning: 2,
  joinAfterColon: 1,
  joinAfterSemicolon: 1,
  joinInBrackets: 2,
  joinAfterInitials: 1,
  oneAsks: -1,
  runStart: -7,
  runSentence: -0.3,
  unmatchedDebris: 1,
};

/** Spells names and numbers differently on one side, as in a text that has few of them. */
function disguise(text: string) {
  const shifted = (letter: string) => String.fromCharCode(97 + ((letter.charCodeAt(0) * 7) % 26));
  return text.replace(/(?<=\p{Lu})[\p{L}]{3,}|\d+/gu, (word) => word.replace(/./g, shifted));
}

export async function run() {
  const dev = textBerg('dev');
  const helped = { ...dev, source: translated(dev.source, 'dev', 'de-to-fr.europarlfull') };
  const plain = { ...dev, target: dev.target.map(disguise) };
  const tico = (language: string, seed: number) => pieces(damagedTico(language, 'dev', seed), 8);
  const withVectors = (await encoded([dev])).flatMap((one) => [
    ...pieces(one, 3),
    ...pieces(one, 16),
  ]);
  const sets = [
    { name: 'Text+Berg', cases: pieces(dev, 3), importance: 0.3 },
    { name: 'in short pieces', cases: pieces(dev, 12), importance: 0.15 },
    { name: 'disguised', cases: pieces(plain, 4), importance: 0.25 },
    { name: 'with translation', cases: pieces(helped, 3), importance: 0.3 },
    {
      name: 'disguised, with translation',
      cases: pieces({ ...helped, target: plain.target }, 6),
      importance: 0.15,
    },
    { name: 'with encoder', cases: withVectors, importance: 0.1 },
    { name: 'TICO-19', cases: [...tico('ne', 1), ...tico('ckb', 2)], importance: 0.25 },
  ];
  const examples = sets.map(({ cases, importance }) =>
    cases.map((one) => toExample(one, importance)),
  );
  const { weights, losses } = fit(examples.flat(), PRIOR, 60);
  for (const { name, cases } of sets) {
    const loss = losses.splice(0, cases.length).reduce((sum, value) => sum + value, 0);
    console.log(`loss, ${name}: ${loss.toFixed(1)} nats`);
  }
  console.log(weights);
}
