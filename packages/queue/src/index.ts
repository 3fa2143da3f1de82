export * from './health.ts';
export { checkQueueDatabase } from './postgres.ts';
export * from './queues.ts';
export { inspectRedis } from './redis.ts';
export * from './ticks.ts';
