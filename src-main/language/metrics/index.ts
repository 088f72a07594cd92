export { learnAmFm, type AmFmModel } from './amfm/index';
export { confidenceInterval, pairedTest, resample, type Resampled } from './bootstrap';
export { corpusScore, createMetric, measure, signatureOf, sumStatistics } from './measure';
export type { Knowledge, Measurement } from './measure';
export { PARTS_OF_SPEECH, WordNet } from './wordnet';
