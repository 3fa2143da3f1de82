import { readSettings } from '@offprint/config';
import { countDeliveries } from '@offprint/delivery';
import { openInstance } from '@offprint/instance';
import {
  addPapers,
  addSubscriber,
  blankDataFolder,
  need,
  runCommand,
  silentLog,
  startCommand,
  startPostgres,
  startRawRelay,
  startRedis,
} from '@offprint/testing';
import { it } from 'vitest';
import { runFaults } from '../bench/faults/run.ts';
import { inventedDay } from '../bench/send-workload.ts';

// Both wait for a dead mailer's claims to lapse, so the claims are short and they wait together.
const CLAIM_TIME = 4000;
const PATIENCE = { concurrent: true, timeout: 400_000 };

it(
  'mails and posts to nobody twice and skips nobody, through every kind of fault',
  PATIENCE,
  async (context) => {
    const postgres = need(context, await startPostgres(), 'PostgreSQL');
    const redis = need(context, await startRedis(), 'Redis');
    const relayFaults = {
      'throttled with 421': 1,
      'refused with 550': 1,
      'dropped at DATA': 2,
      'dropped in the body': 2,
      'dropped after the dot, mail lost': 2,
      'dropped after the dot, mail kept': 2,
    };
    const blows = {
      'Mailer killed': 2,
      'PostgreSQL crashed': 1,
      'PostgreSQL frozen': 1,
      'Redis emptied': 1,
      'Clock set back': 1,
    };
    const size = { papers: inventedDay(0, 30), readers: 400, channels: 18 };
    const { violations, tolls, endings, postEndings } = await runFaults(
      { ...size, seed: 1, blows, relayFaults, isThorough: false, claimTime: CLAIM_TIME },
      { postgres, redis },
    );
    context.expect(violations).toEqual([]);
    for (const [name, times] of Object.entries({ ...blows, 'Mailer killed': 4 }))
      context.expect(tolls.get(name)?.times, name).toBe(times);
    context.expect(endings.get('submitted 1')).toBeGreaterThanOrEqual(400 - 7 - 4 * 4);
    context.expect(postEndings.get('submitted 1')).toBeGreaterThan(0);
  },
);

it('carries on after the embedded stack is killed at a final dot', PATIENCE, async ({ expect }) => {
  const relay = await startRawRelay();
  const environment = {
    OFFPRINT_DATA_DIR: blankDataFolder(),
    OFFPRINT_OFFLINE: '1',
    PORT: '0',
    SMTP_URL: relay.url,
    SMTP_CONNECTIONS: '2',
    OFFPRINT_TEST_CLAIM_MS: String(CLAIM_TIME),
  };
  const open = () => openInstance(readSettings(environment), 'command', { log: silentLog });
  const before = await open();
  await addPapers(before, [{}, {}]);
  for (let n = 0; n < 30; n++)
    await addSubscriber(before, `reader${n}@example.org`, { awaitsFirstDigest: true });
  await before.close();

  const service = startCommand(['start'], environment);
  relay.script = async (step) => {
    if (step === 'dot' && relay.taken.length >= 10) {
      service.child.kill('SIGKILL');
      await service.finished;
    }
    return undefined;
  };
  expect(await service.finished).toMatchObject({ code: null });
  expect((await runCommand(['send', '--now'], environment)).code).toBe(0);

  const after = await open();
  const { submitted, unknown } = await countDeliveries(after.db).finally(after.close);
  expect(new Set(relay.taken).size).toBe(relay.taken.length);
  expect(submitted + unknown).toBe(30);
  expect([1, 2]).toContain(unknown);
  expect(relay.taken.length).toBeGreaterThan(submitted);
});
