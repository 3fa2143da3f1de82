import type { ReplyKind } from './classify-reply.ts';

export type BounceKind = 'hard' | 'soft' | 'blocked' | 'complaint' | 'ignore';

/** What a returned mail or a webhook claims. It is unproven until it matches a delivery. */
export interface BounceReport {
  kind: BounceKind;
  /** The address that failed or complained. Null when it is hidden, and always for `ignore`. */
  recipient: string | null;
  /** One short line: the status and diagnostic. */
  evidence: string;
  /** Distinct, and not yet checked for their signature. */
  deliveryTokens: string[];
  /** The id that the relay gave the message in its 250 reply. */
  relayMessageId: string | null;
}

/** A change to a relay's own list of addresses not to mail. Only a signed-in webhook makes one. */
export interface ListChange {
  kind: 'unsubscribe' | 'reactivate';
  recipient: string;
  changedAt: Date;
}

export type Report = BounceReport | ListChange;

export type Classification = Pick<BounceReport, 'kind' | 'recipient' | 'evidence'>;

const MAX_EVIDENCE_LENGTH = 300;
const MAX_TOKENS = 10;
const TOKEN = /offprint\.\d{1,20}\.[0-9a-f]{20}(?![0-9a-f])/g;

export function toClassification(
  kind: BounceKind,
  recipient: string | undefined,
  why: string,
): Classification {
  const line = why.replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ').trim();
  return {
    kind,
    recipient: kind === 'ignore' ? null : (recipient ?? null),
    evidence: line.slice(0, MAX_EVIDENCE_LENGTH).replace(/\p{Cs}/gu, ''),
  };
}

/** A refusal of our content or our rate says nothing about the reader, so it counts as a block. */
export function toBounceKind(kind: ReplyKind): BounceKind {
  return kind === 'content' || kind === 'quota' ? 'blocked' : kind;
}

/** An id is looked up in the database, so anything but printable ASCII counts as none. */
export function toRelayMessageId(id: string | null | undefined): string | null {
  return id && /^[!-~]{1,300}$/.test(id) ? id : null;
}

export function findTokens(texts: string[]): string[] {
  return [...new Set(texts.join('\n').match(TOKEN))].slice(0, MAX_TOKENS);
}
