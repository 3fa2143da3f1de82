export { prepareBlankDatabase as setup } from './data-folder.ts';
