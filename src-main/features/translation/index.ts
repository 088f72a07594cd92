export { translateStream, translateToFile } from './files';
export { translateLines } from './lines';
