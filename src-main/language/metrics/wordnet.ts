/** WordNet's regular inflections, as `ending>replacement`. */
const INFLECTIONS = {
  noun: 's> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y',
  verb: 's> ies>y es>e es> ed>e ed> ing>e ing>',
  adj: 'er> est> er>e est>e',
  adv: '',
};

export type PartOfSpeech = keyof typeof INFLECTIONS;
export const PARTS_OF_SPEECH = Object.keys(INFLECTIONS) as PartOfSpeech[];

function baseForms(word: string, part: PartOfSpeech): string[] {
  const forms = [word];
  for (const [, ending, replacement] of INFLECTIONS[part].matchAll(/(\w+)>(\w*)/g)) {
    if (word.endsWith(ending)) forms.push(word.slice(0, -ending.length) + replacement);
  }
  return forms;
}

/** Bisects an index file, whose sorted lines run `lemma part count … offset offset`. */
function findOffsets(index: string, lemma: string): string[] {
  for (let low = 0, high = index.length; low < high && lemma;) {
    const start = index.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = index.indexOf('\n', start) + 1;
    const found = index.slice(start, index.indexOf(' ', start));
    if (found === lemma) {
      const fields = index.slice(start, end).trim().split(' ');
      return fields.slice(-Number(fields[2]));
    }
    if (found < lemma) low = end;
    else high = start;
  }
  return [];
}

/** English senses, looked up in the text of WordNet's `index.*` files without parsing them. */
export class WordNet {
  constructor(
    readonly version: string,
    private readonly indexes: Map<PartOfSpeech, string>,
  ) {}

  /** Synonyms have a sense in common. */
  senses(word: string): string[] {
    return [...this.indexes].flatMap(([part, index]) =>
      baseForms(word, part)
        .flatMap((form) => findOffsets(index, form))
        .map((offset) => part + offset),
    );
  }
}
