import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  convertRecognisedPreeti,
  fontEncoding,
  preetiToUnicode,
} from '#main/language/legacy/index';
import { typeInPreeti } from '../../support/preeti';
import { declaration } from '../../support/typeset';

describe('preetiToUnicode', () => {
  it.each([
    ['g]kfn ;/sf/', 'नेपाल सरकार'],
    ['cfly{s jif{', 'आर्थिक वर्ष'],
    ['/fli6«o lzIff', 'राष्ट्रिय शिक्षा'],
    ['sfo{qmd JolQm', 'कार्यक्रम व्यक्ति'],
    ['km]/L k]m/L k|mfG; ;Demf}tf pmhf{', 'फेरी फेरी फ्रान्स सम्झौता ऊर्जा'],
    ["ug'{kg]{ ug{'kg{]", 'गर्नुपर्ने गर्नुपर्ने'],
    ["k'¥ofpg", 'पुर्\u200dयाउन'],
    ["P]g cf}iflw nfO{ ;+u x+'b}", 'ऐन औषधि लाई संग हुंदै'],
    ['bkmf !@= -s_ gfd M /fd .', 'दफा १२. (क) नाम : राम ।'],
    ['\uf067\uf05d\uf06b\uf066\uf06e', 'नेपाल'],
  ])('%s is %s', (keys, text) => expect(preetiToUnicode(keys)).toBe(text));

  it('reads the digits of Fontasy Himali', () => {
    expect(preetiToUnicode('2072', 'himali')).toBe('२०७२');
  });

  it('undoes the typing of any syllables', () => {
    const consonant = fc.constantFrom(...'कखगघचछजझटठडढणतथदधनपफबभमयलवशषसह');
    const syllable = fc.tuple(
      fc.constantFrom('', '', 'र्'),
      fc.array(consonant, { minLength: 1, maxLength: 3 }).map((all) => all.join('्')),
      fc.constantFrom('', '', '्र'),
      fc.constantFrom('', ...'ािीुूृेैोौ'),
      fc.constantFrom('', '', ...'ंँ'),
    );
    const words = fc.array(syllable, { maxLength: 4 }).map((all) => all.flat().join(''));
    fc.assert(
      fc.property(words, (word) => void expect(preetiToUnicode(typeInPreeti(word))).toBe(word)),
      { numRuns: 2000 },
    );
  });
});

it('tells fonts by name', () => {
  const names = ['ABCDEF+Preeti,Bold', 'FONTASY_ HIMALI_ TT', 'Kruti Dev 010', 'Kalimati'];
  expect(names.map(fontEncoding)).toEqual(['preeti', 'himali', 'other', 'unicode']);
});

describe('convertRecognisedPreeti', () => {
  it('converts Preeti and spares the English among it', () => {
    const lines = [
      "of] P]g t'?Gt k|f/De x'g]5 .",
      'This Act comes into force at once.',
      'www.example.org',
    ];
    expect(convertRecognisedPreeti(lines)).toEqual(['यो ऐन तुरुन्त प्रारम्भ हुनेछ ।', ...lines.slice(1)]);
  });

  it('finds none in English, code or Unicode Nepali', () => {
    for (const code of ['eng', 'nep']) {
      expect(convertRecognisedPreeti(declaration(code).map(({ text }) => text))).toBeUndefined();
    }
    const code = ['for (const x of xs) { total[x] += f(x); }', 'See the staff [sic] and/or a.pdf.'];
    expect(convertRecognisedPreeti(code)).toBeUndefined();
  });
});
