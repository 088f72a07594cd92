export { translateStream, translateToFile } from './files';
export { isReverse, translateLines } from './lines';
