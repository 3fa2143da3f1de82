import { type Script, type SmtpStep, startRawRelay } from '../../packages/testing/src/raw-relay.ts';
import { shuffled } from '../../packages/topics/src/tagger/logistic.ts';

/** Each strikes one reader's mail, once. `mayHide` if the mailer may be left unable to tell. */
export const RELAY_FAULTS = {
  'throttled with 421': { step: 'RCPT', reply: '421 4.7.0 Too many messages' },
  'throttled with 454': {
    step: 'dot',
    reply: '454 Throttling failure: Maximum sending rate exceeded',
  },
  'deferred with 451': { step: 'RCPT', reply: '451 4.3.0 Try again later' },
  'refused with 550': { step: 'RCPT', reply: '550 5.1.1 No such user' },
  'dropped at RCPT TO': { step: 'RCPT', reply: 'drop' },
  'dropped at DATA': { step: 'DATA', reply: 'drop' },
  'dropped in the body': { step: 'body', reply: 'drop', mayHide: true },
  'dropped after the dot, mail lost': { step: 'dot', reply: 'drop', mayHide: true },
  'dropped after the dot, mail kept': { step: 'dot', reply: 'keep and drop', mayHide: true },
} satisfies Record<string, { step: SmtpStep; reply: string; mayHide?: true }>;

export type RelayFault = keyof typeof RELAY_FAULTS;

/** One attempt at a mail, from its RCPT TO on. */
export interface Offer {
  mailer: number;
  /** Its place among that mailer's. */
  number: number;
  fault?: RelayFault;
}

export interface FaultyRelay {
  /** A port for each mailer, which tells whose mail is whose. */
  urls: string[];
  /** The recipient of every mail taken. */
  taken(): string[];
  takenCount(): number;
  struck: Map<string, RelayFault>;
  /** How many each mailer has made. */
  offers: number[];
  /** By recipient. */
  lastOffers: Map<string, Offer>;
  /** Called as a mailer's final dot arrives, which waits for it before the answer. */
  onDot?(mailer: number): Promise<unknown> | undefined;
}

export async function startFaultyRelay(
  recipients: string[],
  counts: Partial<Record<RelayFault, number>>,
  random: () => number,
): Promise<FaultyRelay> {
  const victims = shuffled([...recipients], random);
  const planned = new Map<string | undefined, RelayFault>();
  for (const [fault, count] of Object.entries(counts) as [RelayFault, number][])
    for (let n = 0; n < count; n++) planned.set(victims.pop(), fault);

  const scriptFor =
    (mailer: number): Script =>
    async (step, recipient) => {
      if (step === 'RCPT') {
        const number = (relay.offers[mailer] ?? 0) + 1;
        relay.offers[mailer] = number;
        relay.lastOffers.set(recipient, { mailer, number });
      }
      const [fault, offer] = [planned.get(recipient), relay.lastOffers.get(recipient)];
      if (step === 'dot') await relay.onDot?.(mailer);
      if (!fault || !offer || RELAY_FAULTS[fault].step !== step || relay.struck.has(recipient))
        return undefined;
      relay.struck.set(recipient, fault);
      offer.fault = fault;
      return RELAY_FAULTS[fault].reply;
    };
  const ports = await Promise.all([0, 1].map((mailer) => startRawRelay(scriptFor(mailer))));
  const relay: FaultyRelay = {
    urls: ports.map((port) => port.url),
    taken: () => ports.flatMap((port) => port.taken),
    takenCount: () => ports.reduce((sum, port) => sum + port.taken.length, 0),
    struck: new Map(),
    offers: ports.map(() => 0),
    lastOffers: new Map(),
  };
  return relay;
}
