import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import {
  blankDataFolder,
  freePort,
  onPostgres,
  onRedis,
  runCommand,
  scratchFolder,
  startCommand,
  startStandIn,
  until,
} from '@offprint/testing';
import { expect, test } from 'vitest';

const SAMPLE = assetPath('seeds', 'demo', 'invented-papers.jsonl');

async function refusal(args: string[], environment = {}) {
  const { code, stdout, stderr } = await runCommand(args, environment);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr.trim();
}

test('start runs with no network, serves commands, refuses a second start, and drains on SIGTERM', async () => {
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  const { sourceSettings } = await startStandIn(() => undefined);
  const unreachable = Object.keys(sourceSettings)
    .filter((name) => name.endsWith('_URL'))
    .map((name) => [name, nowhere]);
  const folder = { OFFPRINT_DATA_DIR: blankDataFolder() };
  const service = startCommand(['start'], {
    ...folder,
    ...Object.fromEntries(unreachable),
    OFFPRINT_OFFLINE: '0',
    OFFPRINT_EMBEDDINGS: '0',
    PORT: '0',
  });
  const [, site, password] = await service.prints(/Site +(\S+)[\s\S]*Password +(\S+)/);
  await service.prints(/Could not fetch huggingface for \S+ Cannot reach 127\.0\.0\.1/);
  expect(readdirSync(folder.OFFPRINT_DATA_DIR)).toEqual(
    expect.arrayContaining(['topics', 'templates']),
  );
  const asOperator = { headers: { authorization: `Bearer ${password}` } };
  expect([
    (await fetch(`${site}/admin`)).status,
    (await fetch(`${site}/admin`, asOperator)).status,
  ]).toEqual([401, 200]);

  expect((await runCommand(['ingest', SAMPLE], folder)).stdout).toContain('12 papers stored');
  expect(await (await fetch(`${site}/`)).text()).toContain('Tallymark');
  expect(await refusal(['start'], { ...folder, PORT: '0' })).toMatch(
    /^offprint: The data folder \S+ is locked: .* process \d+/,
  );

  service.child.kill('SIGTERM');
  const { code, stderr } = await service.finished;
  expect(code).toBe(0);
  expect(stderr).not.toMatch(/^\s+at |error:/m);
  expect(stderr).not.toContain(password);
  const status = JSON.parse((await runCommand(['status', '--json'], folder)).stdout);
  expect(status).toMatchObject({
    papers: 12,
    subscribers: { active: 0 },
    deliveries: { submitted: 0, unknown: 0 },
  });
});

test('a wrong setting or a busy port gets one line that names it', async () => {
  const folder = { OFFPRINT_DATA_DIR: blankDataFolder() };
  const busy = new URL((await startStandIn(() => undefined)).url).port;
  const dead = await freePort();
  expect(await refusal(['start'], { ...folder, PORT: busy })).toBe(
    `offprint: Port ${busy} is already in use. Stop what is using it, or set PORT to another`,
  );
  expect(await refusal(['start'], { PORT: 'eighty' })).toBe(
    'offprint: PORT must be a whole number from 0 to 65535',
  );
  expect(await refusal(['run', 'web'])).toContain('needs DATABASE_URL');
  const refused = await refusal(['status'], {
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${dead}/x`,
  });
  expect(refused).toMatch(
    /^offprint: Cannot connect to the database at DATABASE_URL: .*ECONNREFUSED/,
  );
  expect(refused).not.toContain('hunter2');
});

test('a misspelled setting, command or option is named, with what was likely meant', async () => {
  expect(
    await refusal(['start'], {
      SMTP_URL: 'smtp://127.0.0.1',
      SMTP_USER: 'ada',
      SMTP_PASS: 'hunter2',
    }),
  ).toMatch(/^SMTP_PASS is not a setting.* SMTP_PASSWORD\?\noffprint: SMTP_PASSWORD must be set/);
  const { code, stderr } = await runCommand(['templates', 'list'], { OFFPRINT_NAEM: 'Lab' });
  expect([code, stderr]).toEqual([0, expect.stringContaining('Did you mean OFFPRINT_NAME?')]);
  expect(await refusal(['mail', 'list', '--stat'])).toMatch(
    /^offprint: unknown option .*\n.*--state/,
  );
});

test('the demo prints a digest with picks, and its link signs in to a library and a lab', async () => {
  const demo = startCommand(['demo'], { TMPDIR: scratchFolder() });
  const [printed, site, link] = await demo.prints(/Subject[\s\S]*Site +(\S+)\s+Sign in +(\S+)\n/);
  expect(printed).toMatch(/[2-9] for you today[\s\S]*M\. Mock recommends it/);
  const { headers } = await fetch(link, { method: 'POST', redirect: 'manual' });
  const cookie = headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ');
  const read = async (path: string) => (await fetch(site + path, { headers: { cookie } })).text();
  expect(await read('/')).toMatch(/Your picks.*Who Earned the Reward/s);
  expect(await read('/library')).toContain('Compare with our replay estimator');
  expect(await read('/groups/sample-lab')).toMatch(/Next meeting.*Presented by M\. Mock/s);
});

test('a demo that is stopped while it starts leaves nothing behind', async () => {
  const TMPDIR = scratchFolder();
  const demo = startCommand(['demo'], { TMPDIR });
  await demo.prints(/Creating the database/);
  demo.child.kill('SIGINT');
  expect(await demo.finished).toMatchObject({ code: 0, stdout: '' });
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('the four services run apart, start together on an empty database, and pass work along', async (context) => {
  const servers = { ...(await onPostgres(context)), ...(await onRedis(context)) };
  const today = new Date().toISOString().slice(0, 10);
  const listing = readFileSync(SAMPLE, 'utf8')
    .trim()
    .split('\n')
    .map((line, index) => {
      const { title, abstract } = JSON.parse(line);
      return {
        paper: { id: `2607.9000${index % 10}`, title, summary: abstract, upvotes: 1, authors: [] },
      };
    });
  const sources = await startStandIn(({ searchParams }) =>
    searchParams.has('date')
      ? { body: JSON.stringify(searchParams.get('date') === today ? listing.slice(0, 3) : []) }
      : { status: 404 },
  );
  // Settings from a .env file as a Windows editor saves it.
  const folder = scratchFolder();
  const settings = {
    ...servers,
    ...sources.sourceSettings,
    OFFPRINT_EMBEDDINGS: '0',
    PORT: await freePort(),
  };
  writeFileSync(
    join(folder, '.env'),
    `\uFEFF${Object.entries(settings)
      .map(([name, value]) => `${name}="${value}"`)
      .join('\r\n')}`,
  );
  const services = ['web', 'ingest', 'curator', 'mailer'].map((name) =>
    startCommand(['run', name], { OFFPRINT_OFFLINE: '0' }, folder),
  );
  await Promise.all(services.map((service) => service.prints(/is running/)));

  const site = `http://127.0.0.1:${settings.PORT}`;
  await until(
    'the papers to be tagged',
    async () => (await (await fetch(`${site}/api/v1/papers?topic=rlvr`)).json()).total === 3,
  );
  const body = JSON.stringify({ email: 'reader@example.org', topics: ['rlvr'] });
  await fetch(`${site}/api/v1/subscriptions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  await services[3]?.prints(/Submitted 1 mail/);
  for (const { child } of services) child.kill('SIGTERM');
  expect(
    (await Promise.all(services.map((service) => service.finished))).map(({ code }) => code),
  ).toEqual([0, 0, 0, 0]);
});
