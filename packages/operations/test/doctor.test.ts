import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, type LlmSettings, readSettings } from '@offprint/config';
import { pauseSending } from '@offprint/delivery';
import {
  freePort,
  jsonAnswer,
  onPostgres,
  onRedis,
  scratchFolder,
  silentLog,
  startModelStandIn,
  startRelay,
  startStandIn,
  testClock,
  testInstance,
} from '@offprint/testing';
import { DAY } from '@offprint/time';
import { Redis } from 'ioredis';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { diagnose, type Finding } from '../src/doctor/diagnose.ts';
import { checkDkim, checkDmarc, checkSpf } from '../src/doctor/dns-checks.ts';
import { unlessOffline } from '../src/doctor/finding.ts';
import { checkSummaries } from '../src/doctor/summary-check.ts';
import { type DnsServer, startDnsServer } from './dns-server.ts';

const DKIM_NAME = 'news._domainkey.mail.example.test';
const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const published = publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
const ZONE = {
  'mail.example.test': ['site-verification=1', 'v=spf1 include:relay.test ~all'],
  'relay.test': ['v=spf1 ip4:192.0.2.0/24 -all'],
  [DKIM_NAME]: [`v=DKIM1; k=rsa; p=${published}`],
  '_dmarc.example.test': ['v=DMARC1; p=reject'],
};

function sender(): Environment {
  const keyFile = join(scratchFolder(), 'dkim.pem');
  writeFileSync(keyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }));
  return { MAIL_FROM: 'papers@mail.example.test', DKIM_KEY_FILE: keyFile, DKIM_SELECTOR: 'news' };
}

async function findings(
  environment: Environment,
  { resolver }: DnsServer,
  clock = testClock(),
): Promise<Record<string, Finding>> {
  const found = await diagnose({
    settings: readSettings(environment),
    clock,
    log: silentLog,
    fetch,
    resolver,
  });
  for (const { state, fix } of found)
    expect(Boolean(fix)).toBe(['failed', 'warning'].includes(state));
  return Object.fromEntries(found.map((finding) => [finding.check, finding]));
}

function states(found: Record<string, Finding>): string {
  return Object.values(found)
    .map(({ check, state }) => `${check} ${state}`)
    .join(', ');
}

test('a sound install passes and sends nothing, and each thing that then breaks is found', async (context) => {
  const relay = await startRelay({
    allowInsecureAuth: true,
    onAuth: ({ password }, _session, done) =>
      password === 'right' ? done(null, { user: 'ada' }) : done(new Error('Bad password')),
  });
  let status = 200;
  const site = await startStandIn(() => ({ status }));
  const { REDIS_URL } = await onRedis(context);
  const { db, clock, environment } = await testInstance({
    ...(await onPostgres(context)),
    ...site.sourceSettings,
    ...sender(),
    REDIS_URL,
    SMTP_URL: relay.url,
    SMTP_USER: 'ada',
    SMTP_PASSWORD: 'right',
    PUBLIC_URL: site.url,
  });
  await sql`insert into coverage (source, day, state, entries, attempts, checked_at)
    select name, '2026-07-31', 'complete', 1, 0, ${clock.now()} from sources`.execute(db);
  const dns = await startDnsServer(ZONE);
  expect(states(await findings(environment, dns))).toBe(
    'database ok, model skipped, sources ok, sending ok, queues ok, disk skipped, topics ok, templates ok, redis ok, relay ok, public-address ok, spf ok, dkim ok, dmarc ok',
  );
  expect([relay.mails, site.requests]).toEqual([[], ['/healthz']]);

  const redis = new Redis(REDIS_URL);
  await redis.config('SET', 'maxmemory-policy', 'allkeys-lru').finally(() => redis.disconnect());
  status = 502;
  await pauseSending(db, 'Paused by an operator');
  clock.advance(2 * DAY);
  const broken = { ...environment, SMTP_PASSWORD: 'hunter2', OFFPRINT_EMBEDDINGS: '1' };
  const found = await findings(broken, await startDnsServer(), clock);
  expect(states(found)).toBe(
    'database ok, model warning, sources failed, sending warning, queues ok, disk skipped, topics ok, templates ok, redis failed, relay failed, public-address failed, spf failed, dkim failed, dmarc failed',
  );
  expect(found.relay?.detail).toContain('Check SMTP_USER and SMTP_PASSWORD');
  expect(found.redis?.detail).toContain('allkeys-lru');
  expect(found.dkim?.fix).toContain(`${DKIM_NAME}: v=DKIM1; k=rsa; p=${published}`);
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test('servers that are down stop no other check, and offline no name is looked up', async () => {
  const [nowhere, dns, folder] = [
    `127.0.0.1:${await freePort()}`,
    await startDnsServer(ZONE),
    scratchFolder(),
  ];
  const down = {
    ...sender(),
    OFFPRINT_DATA_DIR: folder,
    OFFPRINT_OFFLINE: '1',
    PUBLIC_URL: `http://${nowhere}`,
    REDIS_URL: `redis://${nowhere}`,
    SMTP_URL: `smtp://${nowhere}`,
  };
  expect(
    states(await findings({ ...down, DATABASE_URL: `postgres://${nowhere}/papers` }, dns)),
  ).toBe(
    'database failed, model warning, sources skipped, sending skipped, queues failed, disk skipped, topics ok, templates ok, redis failed, relay failed, public-address warning, spf skipped, dkim skipped, dmarc skipped',
  );
  expect((await findings(down, dns)).database?.detail).toContain('no database');
  expect([dns.asked, readdirSync(folder)]).toEqual([[], []]);
});

test("the operator's invalid files, and defaults that name nothing, are found", async () => {
  const [folder, dns] = [scratchFolder(), await startDnsServer()];
  for (const name of ['topics', 'templates/notices/quiet'])
    mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'topics/moths.yaml'), 'name: Moths\ncolour: brown');
  writeFileSync(join(folder, 'templates/notices/quiet/subject.txt'), '{{ x }}');
  const environment = {
    OFFPRINT_DATA_DIR: folder,
    OFFPRINT_OFFLINE: '1',
    PORT: String(await freePort()),
  };
  expect(await findings(environment, dns)).toMatchObject({
    topics: { state: 'warning', detail: expect.stringContaining('moths.yaml:') },
    templates: { state: 'warning', detail: expect.stringContaining('subject.txt:1') },
  });
  const defaults = { OFFPRINT_DEFAULT_TOPICS: 'rlvr,rlvrr', OFFPRINT_DEFAULT_TEMPLATE: 'labb' };
  expect(await findings({ ...environment, ...defaults }, dns)).toMatchObject({
    topics: { state: 'failed', detail: expect.stringMatching(/: rlvrr$/) },
    templates: { state: 'failed', detail: expect.stringContaining('labb') },
  });
});

test('offline, only servers on this machine are contacted', () => {
  const offline = readSettings({ OFFPRINT_OFFLINE: '1' });
  expect(
    unlessOffline(offline, '127.0.0.1', 'localhost', '[::1]', '/run/postgresql'),
  ).toBeUndefined();
  expect(unlessOffline(offline, 'localhost', 'relay.example.test')?.state).toBe('skipped');
  expect(unlessOffline(readSettings({}), 'relay.example.test')).toBeUndefined();
});

test.each<[string, DnsServer['zone'], typeof checkSpf]>([
  ['several SPF records', { 'mail.example.test': ['v=spf1 mx ~all', 'v=spf1 a ~all'] }, checkSpf],
  ['lets anyone send', { 'mail.example.test': ['v=spf1 mx +all'] }, checkSpf],
  ['lets nobody send', { 'mail.example.test': ['v=spf1 -all'] }, checkSpf],
  ['more than 10 look-ups', { 'relay.test': ['v=spf1 include:relay.test'] }, checkSpf],
  ['Cannot look up mail.example.test', { 'mail.example.test': 'broken' }, checkSpf],
  ['not the one in DKIM_KEY_FILE', { [DKIM_NAME]: [`p=${published.slice(0, 250)}`] }, checkDkim],
  ['no valid policy', { '_dmarc.mail.example.test': ['v=DMARC1; p=maybe'] }, checkDmarc],
  [
    'several DMARC records',
    { '_dmarc.example.test': ['v=DMARC1; p=none', 'v=DMARC1; p=none'] },
    checkDmarc,
  ],
])('a fault in DNS is told as "%s"', async (words, changes, check) => {
  const { resolver } = await startDnsServer({ ...ZONE, ...changes });
  const settings = readSettings({ ...sender(), SMTP_URL: 'smtp://127.0.0.1' });
  const told = await check(settings, resolver).then(
    ({ state, detail }) => state === 'failed' && detail,
    String,
  );
  expect(told).toContain(words);
});

test("the summaries' server is tried, and a wrong address, key or model is told apart", async () => {
  const model = await startModelStandIn(({ headers, body }) => {
    const refuse = (status: number, message: string) => jsonAnswer(status, { error: { message } });
    if (headers.authorization !== 'Bearer right')
      return refuse(401, `No: ${headers.authorization}`);
    if (body.model === 'tiny') return 'The model counts 42 moths in each photograph.';
    if (body.model !== 'invented-model') return refuse(404, 'The model does not exist');
    return 'A small model counts moths as well as volunteers do.';
  });
  function check(changes: Environment) {
    const settings = readSettings({
      ...model.settings,
      OFFPRINT_LLM_KEY: 'right',
      OFFPRINT_OFFLINE: '1',
      ...changes,
    });
    return checkSummaries({ settings, clock: testClock(), fetch }, settings.llm as LlmSettings);
  }
  expect(await check({})).toMatchObject({
    state: 'ok',
    detail: expect.stringContaining('counts moths'),
  });
  expect(await check({ OFFPRINT_LLM_MODEL: 'tiny' })).toMatchObject({
    state: 'warning',
    detail: expect.stringContaining('a number'),
  });
  for (const [name, value] of [
    ['OFFPRINT_LLM_KEY', 'a-wrong-key'],
    ['OFFPRINT_LLM_MODEL', 'another'],
    ['OFFPRINT_LLM_URL', model.settings.OFFPRINT_LLM_URL?.replace('/v1', '')],
  ] as const) {
    const { state, detail, fix } = await check({ [name]: value });
    expect([state, fix]).toEqual(['failed', expect.stringContaining(name)]);
    expect(detail).not.toContain('a-wrong-key');
  }
});
