export * from './health.ts';
export * from './queues.ts';
export { inspectRedis } from './redis.ts';
export * from './ticks.ts';
