import type { Environment } from '@offprint/config';
import { buildDueDigests, createMailer } from '@offprint/flows';
import {
  addPapers,
  type ReceivedMail,
  startRelay,
  testClock,
  testInstance,
} from '@offprint/testing';

/** The numbers of the invented papers in a mail. */
export function papersIn(mail: ReceivedMail | undefined): number[] {
  const numbers = mail?.text?.match(/(?<=^(?:\* )?Study )\d+/gm) ?? [];
  return numbers.map(Number).sort((a, b) => a - b);
}

/** An instance with a relay and a mailer, which a test drives as the service's ticks would. */
export async function newsroom(environment: Environment = {}, start?: string) {
  const relay = await startRelay();
  const given = { SMTP_URL: relay.url, SMTP_CONNECTIONS: '1', ...environment };
  const instance = await testInstance(given, testClock(start));
  const mailer = await createMailer(instance);
  const { db, clock } = instance;
  let published = 0;
  const build = (): Promise<number> => buildDueDigests(instance);
  return {
    ...instance,
    relay,
    mailer,
    build,
    /** Adds "Study 1", "Study 2" and so on. */
    publish: (count = 1) =>
      addPapers(
        instance,
        Array.from({ length: count }, () => ({ title: `Study ${++published}` })),
      ),
    /** Moves the clock, builds and sends what is due, and returns the mails that went. */
    async at(time: string | Date): Promise<ReceivedMail[]> {
      const before = relay.mails.length;
      clock.set(time);
      await build();
      await mailer.send();
      return relay.mails.slice(before);
    },
    async states(): Promise<string[]> {
      const rows = await db.selectFrom('deliveries').select('state').orderBy('id').execute();
      return rows.map(({ state }) => state);
    },
  };
}
