import { buffer } from 'node:stream/consumers';
import type { Environment } from '@offprint/config';
import type { Clock } from '@offprint/time';
import PostalMime from 'postal-mime';
import { startChat } from '../../packages/testing/src/chat-stand-in.ts';
import { startRelay } from '../../packages/testing/src/relay.ts';
import {
  type Outage,
  type SimulatedPaper,
  startSourceSimulator,
} from '../../packages/testing/src/source-simulator.ts';
import type { Mail, WebVersion } from './checker/evidence.ts';
import { kindOf } from './checker/reader.ts';
import { sightingsIn } from './checker/sightings.ts';
import { append } from './record.ts';

/** What lies outside Offprint: the sources, the SMTP server and the chat, whose traffic is recorded. */
export interface World {
  settings: Environment;
  /** What members remember: their sessions, and what they have recommended. */
  sessions: Map<string, string>;
  recommended: Set<string>;
  /** The latest mail of a kind to a reader. */
  latest(reader: string, kind: ReturnType<typeof kindOf>): Mail | undefined;
  /** Records what the link shows, for each digest that has come since the last call. */
  openDigests(open: (mail: Mail) => Promise<WebVersion>): Promise<void>;
  /** Returns the address of a new webhook. */
  startChannel(group: string): Promise<string>;
}

/** Decoding the HTML part as well would cost more than Offprint spends on the whole mail. */
async function readMail(raw: Buffer, to: string, at: number): Promise<Mail> {
  const upToHtml = raw.subarray(0, raw.indexOf('\r\nContent-Type: text/html'));
  const { subject = '', text = '' } = await PostalMime.parse(upToHtml);
  return { at, to, subject, text, htmlBytes: raw.length - upToHtml.length };
}

export async function startWorld(
  clock: Clock,
  papers: SimulatedPaper[],
  outages: Outage[],
  folder: string,
): Promise<World> {
  const latest = new Map<string, Mail>();
  const unopened: Mail[] = [];
  const sources = await startSourceSimulator({ clock, papers });
  sources.outages = outages;
  sources.onServed = ({ url, at }, body) =>
    append(folder, 'sightings', sightingsIn(url, body, +at));

  async function receive(raw: Buffer, recipients: { address: string }[]): Promise<undefined> {
    for (const { address } of recipients) {
      const mail = await readMail(raw, address, +clock.now());
      if (kindOf(mail) === 'digest') unopened.push(mail);
      else append(folder, 'mails', [mail]);
      latest.set(`${kindOf(mail)} ${address}`, mail);
    }
  }
  const relay = await startRelay({
    disabledCommands: ['STARTTLS'],
    onData(stream, { envelope }, done): void {
      const received = buffer(stream).then((raw) => receive(raw, envelope.rcptTo));
      received.then(done, done);
    },
  });
  return {
    settings: { ...sources.sourceSettings, SMTP_URL: relay.url },
    sessions: new Map(),
    recommended: new Set(),
    latest: (reader, kind) => latest.get(`${kind} ${reader}`),
    async openDigests(open): Promise<void> {
      for (const mail of unopened.splice(0))
        append(folder, 'mails', [{ ...mail, web: await open(mail) }]);
    },
    async startChannel(group): Promise<string> {
      const chat = await startChat('webhook', clock);
      chat.script = ({ body }) => void append(folder, 'posts', [{ at: +clock.now(), group, body }]);
      return chat.url;
    },
  };
}
