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
