export { need, needShared } from './needs.ts';
