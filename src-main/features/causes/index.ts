export { explain, explainLines } from './explaining';
export { judgePairs, startRetraining } from './mending';
