export * from './actions.ts';
export * from './alerts.ts';
export * from './instance.ts';
export * from './membership.ts';
export * from './status.ts';
export * from './upkeep.ts';
