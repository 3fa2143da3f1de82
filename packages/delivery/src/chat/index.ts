export * from './channel-pauses.ts';
export * from './channels.ts';
export { CHANNEL_KINDS, channelKind } from './kinds.ts';
export * from './post.ts';
export * from './posts.ts';
export * from './submit-post.ts';
