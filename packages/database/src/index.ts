export { type Connection, connectDatabase, type Database } from './connect.ts';
export { among, fromExcluded } from './expressions.ts';
export type { CitedName, CitedWork } from './library-tables.ts';
export { takeLock } from './locks.ts';
export * from './migrate.ts';
export { generatedSecrets } from './secrets.ts';
export type * from './tables.ts';
export * from './transactions.ts';
