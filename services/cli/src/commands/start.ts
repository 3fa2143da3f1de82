import { mkdir } from 'node:fs/promises';
import { localUrl, readEnvironment } from '@offprint/config';
import { describeError, UserError } from '@offprint/errors';
import { type Instance, openInstance } from '@offprint/instance';
import { SERVICES, type Service } from '@offprint/operations';
import { Argument, type Command } from 'commander';
import { serve, withPortChosen } from '../serve.ts';
import { loadSettings } from '../settings.ts';
import { print } from '../terminal.ts';

function printWelcome({ settings, adminPassword }: Instance): void {
  const { publicUrl, web, mail } = settings;
  const local = localUrl(web.host, web.port);
  const password = settings.adminPassword ? 'the one in OFFPRINT_ADMIN_PASSWORD' : adminPassword;
  const relay = mail.relay && `through ${mail.relay.host}:${mail.relay.port}`;
  print(`
Offprint is running.

  Site      ${publicUrl}${publicUrl === local ? '' : ` (listening on ${local})`}
  Admin     ${publicUrl}/admin
  Password  ${password}
  Mail      ${relay ?? `kept at ${publicUrl}/admin/outbox until you set SMTP_URL`}
  Data      ${settings.databaseUrl ? 'in PostgreSQL' : settings.dataDir}
`);
}

/** So that there is somewhere to save a first topic or template. Offprint runs without them too. */
async function makeOwnFolders({ settings, log }: Instance): Promise<void> {
  for (const folder of [settings.topicsDir, settings.templatesDir])
    await mkdir(folder, { recursive: true }).catch((error) =>
      log.debug(`Cannot create ${folder}: ${describeError(error)}`),
    );
}

async function start(): Promise<void> {
  const instance = await openInstance(
    loadSettings(await withPortChosen(readEnvironment())),
    'service',
  );
  await makeOwnFolders(instance);
  await serve(instance, SERVICES, () => printWelcome(instance));
}

async function run(service: Service): Promise<void> {
  const settings = loadSettings(await withPortChosen(readEnvironment()));
  if (!settings.databaseUrl)
    throw new UserError(
      '"run" needs DATABASE_URL. With the embedded database, use "offprint start"',
    );
  const instance = await openInstance(settings, 'service');
  await serve(instance, [service], () =>
    service === 'web' ? printWelcome(instance) : print(`The ${service} service is running.`),
  );
}

export function register(program: Command): void {
  program
    .command('start')
    .description('migrate, seed and run every service in one process')
    .action(start);
  program
    .command('run')
    .description('run one service')
    .addArgument(new Argument('<service>').choices(SERVICES))
    .action(run);
}
