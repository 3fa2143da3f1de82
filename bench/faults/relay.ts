import { type SmtpStep, startRawRelay } from '../packages/testing/src/raw-relay.ts';
import { shuffled } from '../packages/topics/src/tagger/logistic.ts';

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

export interface FaultyRelay {
  /** A port for each mailer, which tells whose mail is whose. */
  urls: string[];
  /** The recipient of every mail taken. */
  taken(): string[];
  takenCount(): number;
  struck: Map<string, RelayFault>;
  /** By recipient, the mailer that offered their mail last. */
  mailerOf: Map<string, number>;
  /** Called as a mailer's final dot arrives, before the answer. */
  onDot?(mailer: number): void;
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

  function script(mailer: number, step: SmtpStep, recipient: string): string | undefined {
    if (step === 'RCPT') relay.mailerOf.set(recipient, mailer);
    if (step === 'dot') relay.onDot?.(mailer);
    const fault = planned.get(recipient);
    if (!fault || RELAY_FAULTS[fault].step !== step || relay.struck.has(recipient))
      return undefined;
    relay.struck.set(recipient, fault);
    return RELAY_FAULTS[fault].reply;
  }
  const ports = await Promise.all(
    [0, 1].map((mailer) => startRawRelay((step, recipient) => script(mailer, step, recipient))),
  );
  const relay: FaultyRelay = {
    urls: ports.map((port) => port.url),
    taken: () => ports.flatMap((port) => port.taken),
    takenCount: () => ports.reduce((sum, port) => sum + port.taken.length, 0),
    struck: new Map(),
    mailerOf: new Map(),
  };
  return relay;
}
