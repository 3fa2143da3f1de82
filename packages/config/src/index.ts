export { assetPath } from './assets.ts';
export { describeError, errorCode, UserError } from './user-error.ts';
