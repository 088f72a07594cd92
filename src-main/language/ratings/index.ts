export { computeResults, standardise, type Unblinded } from './results';
