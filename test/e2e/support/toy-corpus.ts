/** Model-written words. Every sentence has the same shape, so seconds of training learn it. */
const SUBJECTS = {
  'The farmer': 'किसानले',
  'The teacher': 'शिक्षकले',
  'The boy': 'केटाले',
  'The doctor': 'डाक्टरले',
  'The king': 'राजाले',
  'The student': 'विद्यार्थीले',
  'The soldier': 'सिपाहीले',
  'The writer': 'लेखकले',
};
const VERBS = { saw: 'देख्यो', bought: 'किन्यो', sold: 'बेच्यो', brought: 'ल्यायो', lost: 'हरायो' };
const ADJECTIVES = { red: 'रातो', big: 'ठूलो', small: 'सानो', new: 'नयाँ', black: 'कालो' };
const OBJECTS = {
  book: 'किताब',
  horse: 'घोडा',
  bag: 'झोला',
  pen: 'कलम',
  goat: 'बाख्रा',
  hat: 'टोपी',
  box: 'बाकस',
  chair: 'कुर्सी',
};

/** 1,600 English–Nepali pairs. */
export const toyPairs = Object.entries(SUBJECTS).flatMap((subject) =>
  Object.entries(VERBS).flatMap((verb) =>
    Object.entries(ADJECTIVES).flatMap((adjective) =>
      Object.entries(OBJECTS).map((object) => ({
        source: `${subject[0]} ${verb[0]} a ${adjective[0]} ${object[0]}.`,
        target: `${subject[1]} ${adjective[1]} ${object[1]} ${verb[1]}।`,
      })),
    ),
  ),
);
