import { VERSION } from '@offprint/assets';
import { Command } from 'commander';

type CommandModule = { register(program: Command): void };

/** Each module with the commands that it defines, in the order of the help text. */
const MODULES: [string[], () => Promise<CommandModule>][] = [
  [['start', 'run'], () => import('./commands/start.ts')],
  [['demo'], () => import('./commands/demo.ts')],
  [['status'], () => import('./commands/status.ts')],
  [['doctor'], () => import('./commands/doctor.ts')],
  [['backup', 'restore'], () => import('./commands/backup.ts')],
  [['ingest'], () => import('./commands/ingest.ts')],
  [['send'], () => import('./commands/send.ts')],
  [['subscribers'], () => import('./commands/subscribers.ts')],
  [['groups'], () => import('./commands/groups.ts')],
  [['sources'], () => import('./commands/sources.ts')],
  [['papers'], () => import('./commands/papers.ts')],
  [['conferences'], () => import('./commands/conferences.ts')],
  [['topics'], () => import('./commands/topics.ts')],
  [['templates'], () => import('./commands/templates.ts')],
  [['mail'], () => import('./commands/mail.ts')],
  [['bounces'], () => import('./commands/bounces.ts')],
  [['parse', 'tag', 'dedupe'], () => import('./commands/files.ts')],
  [['rank'], () => import('./commands/rank.ts')],
];

/** Loads only the module of the command named, as loading them all takes a second or two. */
export async function createProgram(name?: string): Promise<Command> {
  const program = new Command('offprint')
    .description('A self-hosted daily digest of new AI papers, sorted into fine topics')
    .version(VERSION)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'offprint:')) });
  if (name === '--version' || name === '-V') return program;
  const named = MODULES.filter(([names]) => names.includes(name ?? ''));
  for (const [, load] of named.length > 0 ? named : MODULES) (await load()).register(program);
  return program;
}
