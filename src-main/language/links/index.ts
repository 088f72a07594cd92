export { Habits, isDoubled, UNKNOWN_RATIO } from './habits';
export { linkPair, projectSpan, type AttendedTokens, type Links } from './links';
export { overlaps, spanOfWords, textLength, toSentence, wordAt, type Sentence } from './sentence';
export { Lesson, type Clue } from './lesson';
