export * from './clock.ts';
export * from './days.ts';
