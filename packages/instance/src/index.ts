export * from './instance.ts';
export * from './logger.ts';
export * from './open-database.ts';
export * from './stored-settings.ts';
