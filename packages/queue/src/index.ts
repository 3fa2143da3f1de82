export * from './health.ts';
export * from './queues.ts';
export * from './ticks.ts';
