import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Environment } from '@offprint/config';
import type { Clock } from '@offprint/time';
import PostalMime from 'postal-mime';
import { startRelay } from '../../packages/testing/src/relay.ts';
import { scratchFolder } from '../../packages/testing/src/scratch.ts';
import {
  type Outage,
  type SimulatedPaper,
  startSourceSimulator,
} from '../../packages/testing/src/source-simulator.ts';
import type { Mail, Sighting, WebVersion } from './checker/evidence.ts';
import { kindOf } from './checker/reader.ts';
import { sightingsIn } from './checker/sightings.ts';

/** What lies outside Offprint: the sources and the SMTP server, each with a record of its traffic. */
export interface World {
  settings: Environment;
  /** The latest mail of a kind to a reader. */
  latest(reader: string, kind: ReturnType<typeof kindOf>): Mail | undefined;
  /** Records what the link shows, for each digest that has come since the last call. */
  openDigests(open: (mail: Mail) => Promise<WebVersion>): Promise<void>;
  mails(): Mail[];
  sightings(): Sighting[];
}

/** A list on disk, so that the record does not grow in the memory that is being measured. */
function createSpool<T>(): { add(items: T[]): void; read(): T[] } {
  const file = join(scratchFolder(), 'spool.jsonl');
  writeFileSync(file, '');
  return {
    add: (items) => appendFileSync(file, `${JSON.stringify(items)}\n`),
    read: () =>
      readFileSync(file, 'utf8')
        .split('\n')
        .flatMap((line) => (line ? JSON.parse(line) : [])),
  };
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
): Promise<World> {
  const [mails, sightings] = [createSpool<Mail>(), createSpool<Sighting>()];
  const latest = new Map<string, Mail>();
  const unopened: Mail[] = [];
  const sources = await startSourceSimulator({ clock, papers });
  sources.outages = outages;
  sources.onServed = ({ url, at }, body) => sightings.add(sightingsIn(url, body, +at));

  async function receive(raw: Buffer, recipients: { address: string }[]): Promise<undefined> {
    for (const { address } of recipients) {
      const mail = await readMail(raw, address, +clock.now());
      if (kindOf(mail) === 'digest') unopened.push(mail);
      else mails.add([mail]);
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
    latest: (reader, kind) => latest.get(`${kind} ${reader}`),
    async openDigests(open): Promise<void> {
      for (const mail of unopened.splice(0)) mails.add([{ ...mail, web: await open(mail) }]);
    },
    mails: () => [...mails.read(), ...unopened].sort((a, b) => a.at - b.at),
    sightings: sightings.read,
  };
}
