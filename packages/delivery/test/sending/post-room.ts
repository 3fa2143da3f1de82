import type { Environment } from '@offprint/config';
import {
  addSubscriber,
  type Script,
  type SmtpStep,
  startRawRelay,
  type TestClock,
  testInstance,
} from '@offprint/testing';
import { type MailKind, queueMail } from '../../src/deliveries.ts';
import { type Sender, sendDue } from '../../src/sending/send-due.ts';
import { createSmtpTransport } from '../../src/transport/smtp.ts';

export const addressOf = (name: string): string =>
  name.includes('@') ? name : `${name}@example.org`;
export const names = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `reader${index}`);

/** Answers so at one step: for one reader, or for all. */
export function answering(at: SmtpStep, reply: string, name?: string): Script {
  return (step, to) => (step === at && (!name || to === addressOf(name)) ? reply : undefined);
}

/** A database, a relay and a sender whose mails are all alike. The quiet notice stands for bulk. */
export async function postRoom(environment: Environment = {}, testClock?: TestClock) {
  const relay = await startRawRelay();
  const given = { SMTP_URL: relay.url, SMTP_CONNECTIONS: '1', ...environment };
  const instance = await testInstance(given, testClock);
  const { db, clock, log, settings } = instance;
  if (!settings.mail.relay) throw new Error('There is no relay');
  const sender: Sender = {
    db,
    clock,
    log,
    settings: settings.mail,
    transport: createSmtpTransport(settings.mail.relay, instance),
    prepare:
      async () =>
      async ({ id, recipient }) => ({
        deliveryId: id,
        from: 'papers@example.org',
        to: recipient,
        subject: 'Hello',
        raw: Buffer.from('Subject: Hello\r\n\r\nHello\r\n'),
      }),
  };
  const readers = new Map<string, number>();
  const rows = () => db.selectFrom('deliveries').selectAll().orderBy('id').execute();
  return {
    ...instance,
    relay,
    sender,
    readers,
    rows,
    async queue(to: string[], kind: MailKind = 'quiet'): Promise<void> {
      for (const name of to)
        if (!readers.has(name))
          readers.set(name, (await addSubscriber(instance, addressOf(name))).id);
      const mails = to.map((name) => ({
        kind,
        recipient: addressOf(name),
        subscriberId: readers.get(name),
      }));
      await queueMail(db, mails, clock.now());
    },
    send: (changes: Partial<Sender> = {}, signal?: AbortSignal) =>
      sendDue({ ...sender, ...changes }, signal),
    states: async () => (await rows()).map(({ state }) => state),
    taken: () => relay.taken.map((address) => address.replace(/@.*/, '')),
  };
}
