import { groupBy } from '@offprint/collections';
import type { Delivery } from '@offprint/delivery';
import { CHAT_FAULTS, type FaultyChannel } from './faults-chat.ts';
import { type FaultyRelay, RELAY_FAULTS } from './faults-relay.ts';

export interface Blow {
  name: 'kill -9' | 'Redis emptied' | 'PostgreSQL crashed and restarted';
  at: Date;
  /** Whose connections it may leave in doubt. */
  mailers: number[];
}

export interface Evidence {
  recipients: string[];
  deliveries: Delivery[];
  suppressed: string[];
  relay: FaultyRelay;
  blows: Blow[];
  connections: number;
}

export interface FaultReport {
  violations: string[];
  /** For each kind of fault, the unknowns that each occurrence left. */
  unknowns: Map<string, number[]>;
  /** How many readers ended in each state with so many copies, as "submitted 1". */
  endings: Map<string, number>;
  /** The same for channels. */
  postEndings: Map<string, number>;
}

const ALLOWED = ['submitted 1', 'unknown 0', 'unknown 1', 'failed 0'];

/** A drop explains its own mail. Any other unknown is put down to the next blow to its mailer. */
function blame({ deliveries, relay, blows, connections }: Evidence, verdict: FaultReport): void {
  const causes = deliveries
    .filter(({ state }) => state === 'unknown')
    .map(({ recipient, reply, sentAt }) => {
      const fault = relay.struck.get(recipient);
      if (fault && 'mayHide' in RELAY_FAULTS[fault] && reply?.includes('final dot'))
        return recipient;
      const mailer = relay.mailerOf.get(recipient) ?? -1;
      const blow = blows.find(
        ({ at, mailers }) => mailers.includes(mailer) && at >= (sentAt ?? at),
      );
      if (!blow) verdict.violations.push(`No fault explains the unknown mail to ${recipient}`);
      return blow;
    });
  const byCause = groupBy(causes, (cause) => cause);
  function tally(name: string, cause: string | Blow, most: number): void {
    const left = byCause.get(cause)?.length ?? 0;
    verdict.unknowns.set(name, [...(verdict.unknowns.get(name) ?? []), left]);
    if (left > most) verdict.violations.push(`${name} left ${left} unknown on ${most} connections`);
  }
  for (const blow of blows) tally(blow.name, blow, connections * blow.mailers.length);
  for (const [recipient, fault] of [...relay.struck].sort((a, b) => a[1].localeCompare(b[1])))
    tally(`Relay: ${fault}`, recipient, 1);
}

/** Holds the rows to the relay's own count. */
export function judge(evidence: Evidence): FaultReport {
  const { recipients, deliveries, suppressed, relay } = evidence;
  const verdict: FaultReport = {
    violations: [],
    unknowns: new Map(),
    endings: new Map(),
    postEndings: new Map(),
  };
  const copies = groupBy(relay.taken(), (recipient) => recipient);
  const rows = groupBy(deliveries, (delivery) => delivery.recipient);
  for (const recipient of recipients) {
    const states = rows.get(recipient)?.map(({ state }) => state) ?? ['no delivery'];
    const ending = `${states.join('+')} ${copies.get(recipient)?.length ?? 0}`;
    verdict.endings.set(ending, (verdict.endings.get(ending) ?? 0) + 1);
    if (!ALLOWED.includes(ending)) verdict.violations.push(`${recipient}: ${ending} at the relay`);
  }
  for (const address of suppressed)
    if (relay.struck.get(address) !== 'refused with 550')
      verdict.violations.push(`${address} was suppressed without cause`);
  blame(evidence, verdict);
  return verdict;
}

/** Longer than any stand-in takes to answer, and than PostgreSQL is away. */
const POST_IN_DOUBT = 15_000;

/** Holds each channel's one post to its stand-in's count. Only a kill may change how it should end. */
export function judgePosts(
  channels: FaultyChannel[],
  posts: Delivery[],
  blows: Blow[],
  { postEndings, violations }: FaultReport,
): void {
  const rows = groupBy(posts, ({ channelId }) => channelId);
  for (const { id, standIn, fault } of channels) {
    const own = rows.get(id) ?? [];
    const ending = `${own.map(({ state }) => state).join('+') || 'no delivery'} ${standIn.posts.length}`;
    postEndings.set(ending, (postEndings.get(ending) ?? 0) + 1);
    const sentAt = Number(own[0]?.sentAt);
    const wasKilled = blows.some(
      ({ name, at }) => name === 'kill -9' && +at >= sentAt && +at < sentAt + POST_IN_DOUBT,
    );
    const allowed = [
      fault ? CHAT_FAULTS[fault].ending : 'submitted 1',
      ...(wasKilled ? ['unknown 0', 'unknown 1'] : []),
    ];
    if (!allowed.includes(ending))
      violations.push(
        `Channel ${id} (${fault ?? 'no fault'}): ${ending} at the service. ${own[0]?.reply}`,
      );
  }
}
