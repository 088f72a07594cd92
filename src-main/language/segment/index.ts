export { isAbbreviation } from './abbreviations';
export { startsWithClauseLabel } from './clauses';
export { endsSentence, sentencesOf, splitSentences, type Span } from './sentences';
