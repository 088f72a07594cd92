/**
 * A rough pronunciation that survives borrowing and transliteration: `protein`, `प्रोटिन` and
 * `پرۆتین` all give PRTN. Vowels, glides and h are dropped, and like consonants share a class.
 */
const CLASSES: Record<string, string> = {
  P: 'pf पफ پف пф πφ',
  B: 'bv बभव بڤ бв β',
  T: 't टठतथ تطٹث т τθ',
  D: 'd डढदध دضڈذ д δ',
  K: 'kcqg कखगघ کقگغخ кгх κγχ',
  S: 'szj सशषजझचछ سشصزژظجچ сшщзжцч σζ',
  M: 'm म م м μ',
  N: 'n नणङञं نں н ν',
  L: 'l लळ لڵ л λ',
  R: 'r रऋृ رڑ р ρ',
};
const CLASS_OF = new Map(
  Object.entries(CLASSES).flatMap(([name, letters]) =>
    Array.from(letters, (letter): [string, string] => [letter, name]),
  ),
);
const SPELLINGS = /x|c(?=[eiyh])|ti(?=on)/g;
const DEVANAGARI = 0x900;
const END_OF_INDIC = 0xd80;

export const LONGEST_SOUND = 4;
const SHORTEST_SOUND = 3;

/** The scripts from Bengali to Malayalam are laid out as Devanagari is. */
function asDevanagari(letter: string): string {
  const unit = letter.charCodeAt(0);
  if (unit < DEVANAGARI || unit >= END_OF_INDIC) return letter;
  return String.fromCharCode(DEVANAGARI + (unit & 0x7f));
}

/** The first consonants of a folded word, or nothing if it has too few to be telling. */
export function soundOf(word: string): string | undefined {
  let sound = '';
  for (const letter of word.replace(SPELLINGS, (spelling) => (spelling === 'x' ? 'ks' : 's'))) {
    const consonant = CLASS_OF.get(asDevanagari(letter));
    if (consonant && !sound.endsWith(consonant)) sound += consonant;
    if (sound.length === LONGEST_SOUND) break;
  }
  return sound.length >= SHORTEST_SOUND ? sound : undefined;
}
