import { type Environment, readSettings } from '@offprint/config';
import { testClock } from '@offprint/testing';
import { onTestFinished } from 'vitest';
import { createSmtpTransport } from '../../src/transport/smtp.ts';
import type { Message, Session } from '../../src/transport/transport.ts';

export const MESSAGE: Message = {
  deliveryId: 1,
  from: 'papers@example.org',
  to: 'ada@example.org',
  subject: 'Hello',
  raw: Buffer.from('Subject: Hello\r\n\r\nOne\r\n.\r\n.Two\r\n'),
};

export const yes = async (): Promise<boolean> => true;

export function openSession(environment: Environment, clock = testClock()): Session {
  const { relay } = readSettings(environment).mail;
  if (!relay) throw new Error('SMTP_URL is not set');
  const session = createSmtpTransport(relay, { fetch, clock }).open();
  onTestFinished(session.close);
  return session;
}
