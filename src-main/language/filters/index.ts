export type { Line, LinePair } from './line';
export type { Material } from './profile';
export { toScore } from './scale';
export { Scorer } from './scorer';
export { decide, fitThresholds, type Scores } from './thresholds';
export { STRETCH } from './realign';
