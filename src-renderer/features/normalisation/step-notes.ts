import type { Step } from '#main/contract/normalisation';

/** What each step does, in a translator's words. */
export const STEP_NOTES: Record<Step, string> = {
  unicode:
    'Encodes each accented letter one way, evens out spaces and removes hidden typesetting codes. Joiners stay.',
  punctuation: 'Turns curly quotation marks, long dashes and ellipses into their keyboard forms.',
  letters:
    'Letters that look the same but were typed differently become one, so that a model sees one word and not two.',
  spelling: 'Starts words with ڕ and و where they were typed with ر and وو.',
  'latin-digits': 'Writes the digits of every script as 0 to 9.',
  'native-digits': "Writes numbers in the script's own digits. Names such as MP3 keep theirs.",
  glosses:
    'Leaves remarks in parentheses out of training. Use it where only this language has them. Text that you translate keeps its own.',
  tokenise: 'The model sees each punctuation mark as a word. Translations are joined up again.',
  truecase:
    'The model sees the first word of a sentence as it is written elsewhere. Translations get their capital back.',
  lowercase:
    'The model sees no capitals. Translations get them back from what the training text shows of each word.',
};
