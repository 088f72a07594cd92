import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isAbbreviation, sentencesOf, splitSentences } from '#main/language/segment/index';

/** Each case is a text with ‖ where it must be split. */
const CASES: [language: string, marked: string][] = [
  ['en', 'It cost Rs. 1,87,500 in all.‖ Dr. Rai paid.'],
  ['en', 'J. K. Rowling lives in the U.K.‖ She writes.'],
  ['en', 'The U.S. Senate met at 9 a.m. on Monday.‖ No one came.'],
  ['en', 'See No. 5 and Art. 12.‖ He said no.‖ Then he left.'],
  ['en', 'Open https://example.org/a?Q=1&b=Two.Html now.‖ Is it up?‖ Yes!'],
  ['en', 'See www.example.org.‖ It is new.'],
  ['en', '"Stop!" he said.‖ “Why?”‖ She knew.'],
  ['en', '1. Short title.‖ 2. This Act applies at once.‖ (a) to banks;'],
  ['en', 'It needs: 1. Water and 2 cups.'],
  ['en', '3.1. Scope of the Act'],
  ['en', 'It ended in 2010.‖ 25 people stayed.'],
  ['en', 'It spread fast.[1][2]‖ Many fell ill.'],
  ['en', 'A heading‖\nDr.‖\nNext line'],
  ['ne', 'डा. राम आए।‖ उनी वि.सं. २०७२ मा रु. १,८७,५०० तिरे ।‖ किन?'],
  ['ne', '१२. संक्षिप्त नाम र प्रारम्भ : (१) यो ऐन लागू हुनेछ ।‖ (क) बी. पी. कोइराला आए।‖उनी गए।'],
  ['ne', '“म आउँछु।” भनेर उनी गए।‖ “ठीक छ।”‖ घर ठूलो छ.‖ बाटो सानो छ |‖ हो'],
  ['hi', 'वह घर गया था.‖ डॉ. ए. पी. जे. कलाम आए हैं.‖ यह सच है.'],
  ['hi', 'धर्म की जय हो ॥ १ ॥‖ सब सुखी हों ॥ २ ॥'],
  ['bn', '১। ড. ইউনূস এলেন।‖ তিনি বসলেন।'],
  ['ckb', 'تۆ چۆنیت؟‖ د. ئەحمەد هات.‖ باشە، سوپاس.'],
  ['ur', 'وہ آیا۔‖ ہم گئے۔'],
  ['de', 'Am 3. Mai kam z. B. Hr. Meier.‖ „Gut.“‖ Er ging.'],
  ['fr', '« Il pleut. »‖ M. Dupont sort.'],
  ['not a tag', 'One.‖ Two.'],
];

describe('splitSentences', () => {
  it.each(CASES)('%s: %s', (language, marked) => {
    const expected = marked.split('‖').map((sentence) => sentence.trim());
    expect(sentencesOf(marked.replaceAll('‖', ''), language)).toEqual(expected);
  });

  it('finds nothing in white space', () => {
    expect(splitSentences(' \n\t', 'en')).toEqual([]);
  });

  it('splits long text as it splits its parts', () => {
    const parts = Array.from(
      { length: 3000 },
      (_, i) => `Dr. Rai saw ${'a b '.repeat(i % 300)}it.`,
    );
    expect(sentencesOf(parts.join(' '), 'en')).toEqual(parts);
  });

  it('leaves only white space between trimmed, ordered spans', () => {
    const piece = fc.constantFrom(
      ...'. . ? । " » ( ) 1 A a डा Dr 😀 [1] www.'.split(' '),
      ' ',
      '\n',
    );
    const texts = fc.array(piece, { maxLength: 1500, size: 'max' }).map((all) => all.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        let at = 0;
        for (const { start, end } of splitSentences(text, 'ne')) {
          const sentence = text.slice(start, end);
          if (start < at || text.slice(at, start).trim() !== '') return false;
          if (sentence === '' || sentence !== sentence.trim()) return false;
          at = end;
        }
        return text.slice(at).trim() === '';
      }),
      { numRuns: 60 },
    );
  });
});

describe('isAbbreviation', () => {
  it('knows titles, initials and words that count only before a number', () => {
    expect(['Dr.', 'e.g', 'J', 'डा'].every((word) => isAbbreviation(word, 'en'))).toBe(true);
    expect(isAbbreviation('house', 'en')).toBe(false);
    expect(isAbbreviation('No', 'en')).toBe(false);
    expect(isAbbreviation('No', 'en', ' 5')).toBe(true);
  });
});
