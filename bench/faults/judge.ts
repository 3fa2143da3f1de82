import { groupBy } from '@offprint/collections';
import type { Delivery } from '@offprint/delivery';
import { SECOND } from '@offprint/time';
import { BLOWS, type Blow, type BlowName } from './blows.ts';
import { CHAT_FAULTS, type FaultyChannel } from './chat.ts';
import type { MailersClock } from './clock.ts';
import { type FaultyRelay, type Offer, RELAY_FAULTS, type RelayFault } from './relay.ts';

// The receivers' own counts decide. A row is only ever the claim that is being checked.

export type Row = Pick<Delivery, 'recipient' | 'channelId' | 'state' | 'reply' | 'sentAt'>;

export interface Evidence {
  recipients: string[];
  relay: Pick<FaultyRelay, 'taken' | 'struck' | 'lastOffers'>;
  channels: FaultyChannel[];
  /** In order of time. */
  blows: Blow[];
  clock: Pick<MailersClock, 'trueTimes'>;
  connections: number;
  rows: Row[];
  suppressed: string[];
}

/** What the faults of one kind left behind. */
export interface Toll {
  times: number;
  unknownMails: number;
  unknownPosts: number;
  failed: number;
}

export interface Verdict {
  violations: string[];
  tolls: Map<string, Toll>;
  /** How many readers ended in each state with so many copies, as "submitted 1". */
  endings: Map<string, number>;
  /** The same for channels. */
  postEndings: Map<string, number>;
}

/** A blow, or the name of a receiver's fault. */
type Cause = Blow | string | undefined;

/** A refusal that is recorded after its claim has lapsed fails the delivery, where it would be retried. */
const LAPSING: BlowName[] = ['PostgreSQL crashed', 'PostgreSQL frozen', 'Clock set forward'];
const OUTAGES: BlowName[] = ['PostgreSQL crashed', 'PostgreSQL frozen'];
/** While a mail is in doubt, each of its mailer's connections can offer only a few more. */
const OFFERS_IN_DOUBT = 5;
/** Longer than a stand-in takes to answer, and a busy mailer to record it. */
const POST_IN_DOUBT = 8 * SECOND;

const isUnknown = (ending: string): boolean => ending === 'unknown 0' || ending === 'unknown 1';
const isKill = ({ name }: Blow): boolean => name === 'Mailer killed';

/** Only a drop or a kill may leave a mail unknown: a mailer that lives must record what it heard. */
function causeOfMail(evidence: Evidence, ending: string, row: Row, offer: Offer): Cause {
  const { mailer, number, fault } = offer;
  const near = evidence.blows.filter(
    ({ offers }) =>
      Math.abs((offers[mailer] ?? 0) - number) <= OFFERS_IN_DOUBT * evidence.connections,
  );
  if (isUnknown(ending)) {
    if (row.reply?.includes('final dot'))
      return fault && 'mayHide' in RELAY_FAULTS[fault] ? `Relay: ${fault}` : undefined;
    return near.find((blow) => isKill(blow) && blow.mailer === mailer);
  }
  if (ending !== 'failed 0') return undefined;
  if (fault === 'refused with 550') return `Relay: ${fault}`;
  // A crash can cut off the answer to the commit before the dot, which is then held back.
  return near.find(({ name }) => (fault ? LAPSING.includes(name) : name === 'PostgreSQL crashed'));
}

function blowsDuringPost(blows: Blow[], start: number): Blow[] {
  let end = start + POST_IN_DOUBT;
  return blows.filter(({ name, from, to }) => {
    if (to < start || from > end) return false;
    if (OUTAGES.includes(name)) end = to + POST_IN_DOUBT;
    return true;
  });
}

function causeOfPost(evidence: Evidence, ending: string, row: Row, channel: FaultyChannel): Cause {
  const { fault, standIn, calledAt } = channel;
  const wasStruck = fault && standIn.calls.length === 1;
  const isOrphaned = row.reply?.includes('mailer stopped');
  if (wasStruck && !isOrphaned && ending === CHAT_FAULTS[fault].ending) return `Chat: ${fault}`;
  if (isUnknown(ending) && isOrphaned && row.sentAt)
    return evidence.clock
      .trueTimes(row.sentAt)
      .flatMap((start) => blowsDuringPost(evidence.blows, start))
      .find(isKill);
  if (ending === 'failed 0' && wasStruck && calledAt && CHAT_FAULTS[fault].ending === 'submitted 1')
    return blowsDuringPost(evidence.blows, calledAt).find(({ name }) => LAPSING.includes(name));
  return undefined;
}

function countFaults({ blows, relay, channels }: Evidence): Map<string, Toll> {
  const kinds = [
    ...Object.keys(BLOWS),
    ...Object.keys(RELAY_FAULTS).map((fault) => `Relay: ${fault}`),
    ...Object.keys(CHAT_FAULTS).map((fault) => `Chat: ${fault}`),
  ];
  const struck = [
    ...blows.map(({ name }) => name),
    ...[...relay.struck.values()].map((fault: RelayFault) => `Relay: ${fault}`),
    ...channels.filter(({ calledAt }) => calledAt).map(({ fault }) => `Chat: ${fault}`),
  ];
  const times = (kind: string): number => struck.filter((each) => each === kind).length;
  return new Map(
    kinds.map((kind) => [
      kind,
      { times: times(kind), unknownMails: 0, unknownPosts: 0, failed: 0 },
    ]),
  );
}

function noteEnding(endings: Map<string, number>, rows: Row[], copies: number): string {
  const ending = `${rows.map(({ state }) => state).join('+') || 'no delivery'} ${copies}`;
  endings.set(ending, (endings.get(ending) ?? 0) + 1);
  return ending;
}

function blame(verdict: Verdict, cause: Cause, what: string, row: Row | undefined): void {
  const toll = cause && verdict.tolls.get(typeof cause === 'string' ? cause : cause.name);
  if (!toll || !row) verdict.violations.push(`No fault explains ${what}: ${row?.reply}`);
  else if (row.state === 'failed') toll.failed++;
  else toll[row.channelId === null ? 'unknownMails' : 'unknownPosts']++;
}

function judgeMail(evidence: Evidence, verdict: Verdict): void {
  const { recipients, relay, connections } = evidence;
  const copies = groupBy(relay.taken(), (recipient) => recipient);
  const mails = evidence.rows.filter(({ channelId }) => channelId === null);
  const rows = groupBy(mails, ({ recipient }) => recipient);
  const causes: Cause[] = [];
  for (const recipient of new Set([...recipients, ...copies.keys(), ...rows.keys()])) {
    const own = rows.get(recipient) ?? [];
    const ending = noteEnding(verdict.endings, own, copies.get(recipient)?.length ?? 0);
    if (ending === 'submitted 1') continue;
    const [row, offer] = [own[0], relay.lastOffers.get(recipient)];
    const cause = row && offer && causeOfMail(evidence, ending, row, offer);
    blame(verdict, cause, `"${ending}" for ${recipient}`, row);
    causes.push(cause);
  }
  for (const kill of evidence.blows.filter(isKill)) {
    const left = causes.filter((cause) => cause === kill).length;
    if (left > connections)
      verdict.violations.push(`A kill left ${left} mails unknown on ${connections} connections`);
  }
  for (const address of evidence.suppressed)
    if (relay.struck.get(address) !== 'refused with 550')
      verdict.violations.push(`${address} was suppressed without cause`);
}

function judgePosts(evidence: Evidence, verdict: Verdict): void {
  const rows = groupBy(evidence.rows, ({ channelId }) => channelId);
  for (const channel of evidence.channels) {
    const { id, fault, standIn } = channel;
    const own = rows.get(id) ?? [];
    const ending = noteEnding(verdict.postEndings, own, standIn.posts.length);
    if (ending === 'submitted 1' && (!fault || CHAT_FAULTS[fault].ending === ending)) continue;
    const cause = own[0] && causeOfPost(evidence, ending, own[0], channel);
    blame(verdict, cause, `"${ending}" for channel ${id} (${fault ?? 'no fault'})`, own[0]);
  }
}

/** Every reader and channel has one row and one copy, unless a fault explains how it ended. */
export function judge(evidence: Evidence): Verdict {
  const verdict: Verdict = {
    violations: [],
    tolls: countFaults(evidence),
    endings: new Map(),
    postEndings: new Map(),
  };
  judgeMail(evidence, verdict);
  judgePosts(evidence, verdict);
  return verdict;
}
