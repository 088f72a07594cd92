export { checkFiles, checkPairs, checkSystems } from './checking';
