export { pauseChannels, resumeChannels, retryChannels } from './channel-pauses.ts';
export * from './channels.ts';
export { CHANNEL_KINDS } from './kinds.ts';
export * from './post.ts';
export * from './posts.ts';
export * from './send-test.ts';
