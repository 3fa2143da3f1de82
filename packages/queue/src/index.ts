export * from './queues.ts';
export * from './ticks.ts';
