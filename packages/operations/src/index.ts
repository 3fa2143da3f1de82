export { type QueueHealth, type QueueLoad, queueHealth } from '@offprint/queue';
export * from './actions.ts';
export * from './alerts.ts';
export * from './instance.ts';
export * from './membership.ts';
export * from './metrics.ts';
export * from './status.ts';
export * from './upkeep.ts';
export * from './workers.ts';
