export { findWords, markDifferences, type WordMark } from './differences';
export { groupByLength, groupByName, scoreByFrequency, WordCounts, type Group } from './groups';
export { contestPhrases } from './phrases';
