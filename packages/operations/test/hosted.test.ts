import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { TLSSocket } from 'node:tls';
import { readSettings } from '@offprint/config';
import { UserError } from '@offprint/errors';
import {
  behindPgBouncer,
  freePort,
  onPostgres,
  privateCertificate,
  scratchFolder,
  silentLog,
  startLine,
  testClock,
  testInstance,
  testQueues,
} from '@offprint/testing';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { diagnose, type Finding } from '../src/doctor/diagnose.ts';

async function finding(check: string, DATABASE_URL: string): Promise<Finding | undefined> {
  const settings = readSettings({
    DATABASE_URL,
    OFFPRINT_DATA_DIR: scratchFolder(),
    OFFPRINT_OFFLINE: '1',
    PORT: String(await freePort()),
  });
  const patient = { settings, clock: testClock(), log: silentLog, fetch, resolver: new Resolver() };
  return (await diagnose(patient)).find((each) => each.check === check);
}

test('doctor finds transaction pooling before the first start, and runs a job in session pooling', async (context) => {
  const pooled = await behindPgBouncer(context, 'transaction');
  expect(await finding('queues', pooled.DATABASE_URL)).toMatchObject({
    state: 'failed',
    fix: expect.stringContaining('REDIS_URL'),
  });
  const { DATABASE_URL } = await behindPgBouncer(context, 'session');
  await testInstance({ DATABASE_URL });
  expect((await finding('queues', DATABASE_URL))?.detail).toBe(
    'A trial job ran through the database',
  );
  await expect(
    testInstance({ DATABASE_URL: `${DATABASE_URL}?options=-c%20jit%3Doff` }),
  ).rejects.toThrow('ALTER ROLE');
});

test('a role that may not create is told each grant, and they are enough', async (context) => {
  const url = new URL((await onPostgres(context)).DATABASE_URL);
  const owner = new pg.Client(url.href);
  await owner.connect();
  onTestFinished(() => owner.end());
  await owner.query('create role "the app" login; revoke create on schema public from public');
  url.username = 'the app';
  async function grantWhatIsAsked(attempt: Promise<unknown>, check: string): Promise<void> {
    const error = await attempt.catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    const [grant = 'no grant'] = String(error).match(/GRANT [^,]+/) ?? [];
    expect((await finding(check, url.href))?.fix).toContain(grant);
    await owner.query(grant);
  }
  await grantWhatIsAsked(testInstance({ DATABASE_URL: url.href }), 'database');
  const instance = await testInstance({ DATABASE_URL: url.href });
  await grantWhatIsAsked(testQueues(instance), 'queues');
  expect((await finding('queues', url.href))?.state).toBe('ok');
});

test('a private authority is met with advice that works', async (context) => {
  const { file, ...keys } = privateCertificate(context);
  const line = await startLine((await onPostgres(context)).DATABASE_URL, async (socket) => {
    // PostgreSQL's clients ask for TLS in the clear, and are answered with one letter.
    await once(socket, 'data');
    socket.write('S');
    return new TLSSocket(socket, { isServer: true, ...keys });
  });
  const url = `${line.url.replace('127.0.0.1', 'localhost')}?sslmode=require`;
  await expect(testInstance({ DATABASE_URL: url })).rejects.toThrow('add sslrootcert=');
  await expect(testInstance({ DATABASE_URL: `${url}&sslrootcert=${file}.gone` })).rejects.toThrow(
    UserError,
  );
  const queues = await testQueues(
    await testInstance({ DATABASE_URL: `${url}&sslrootcert=${file}` }),
  );
  await expect(queues.probe()).resolves.toBeUndefined();
});
