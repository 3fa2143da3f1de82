import { setTimeout } from 'node:timers/promises';
import { MINUTE, SECOND } from '@offprint/time';
import { until } from '../../packages/testing/src/scratch.ts';
import type { PostgresServer, RedisServer } from '../../packages/testing/src/servers.ts';
import type { MailersClock } from './clock.ts';
import type { Mailer } from './mailers.ts';
import type { FaultyRelay } from './relay.ts';

export interface Stage {
  postgres: PostgresServer;
  redis: RedisServer;
  clock: MailersClock;
  relay: FaultyRelay;
  mailers: Mailer[];
  claimTime: number;
  random(): number;
  blows: Blow[];
}

export interface Blow {
  name: BlowName;
  /** The one that a kill struck. */
  mailer: number;
  /** True times. */
  from: number;
  to: number;
  /** How many mails each mailer had offered the relay when it fell. */
  offers: number[];
}

/** Waits to see it noticed, since a clock that is set back while no mailer runs prolongs their waits. */
async function jump({ clock, mailers }: Stage, direction: 1 | -1): Promise<void> {
  const noticed = (): number => mailers.reduce((sum, each) => sum + each.jumpsNoticed, 0);
  const before = noticed();
  clock.jump(direction);
  await until('a mailer to notice the jump', () => noticed() > before, 5 * MINUTE);
}

export const BLOWS = {
  'Mailer killed': async ({ mailers }, mailer) => mailers[mailer]?.kill(),
  'PostgreSQL crashed': ({ postgres }) => postgres.crashAndRestart(() => setTimeout(2 * SECOND)),
  'PostgreSQL frozen': ({ postgres, claimTime, random }) =>
    postgres.freeze(() => setTimeout(claimTime * (1.1 + 1.3 * random()))),
  'Redis emptied': ({ redis }) => redis.empty(),
  'Clock set forward': (stage) => jump(stage, 1),
  'Clock set back': (stage) => jump(stage, -1),
} satisfies Record<string, (stage: Stage, mailer: number) => Promise<unknown>>;

export type BlowName = keyof typeof BLOWS;

export async function strike(stage: Stage, name: BlowName, mailer: number): Promise<void> {
  const [from, offers] = [Date.now(), [...stage.relay.offers]];
  await BLOWS[name](stage, mailer);
  stage.blows.push({ name, mailer, from, to: Date.now(), offers });
}
