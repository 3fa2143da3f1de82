export { type Environment, readEnvironment } from './environment.ts';
export { isLoopback, isPublicHost } from './loopback.ts';
export type { MailSettings, OAuthSettings, RelaySettings } from './mail-settings.ts';
export * from './settings.ts';
export * from './stored.ts';
export { type Mailbox, variables } from './variables.ts';
export { environmentWarnings } from './warnings.ts';
