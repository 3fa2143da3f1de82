export interface Message {
  deliveryId: number;
  /** The envelope's sender, where bounces go. */
  from: string;
  to: string;
  subject: string;
  raw: Buffer;
}

export type Outcome =
  | { kind: 'submitted'; reply: string; relayMessageId?: string }
  /** The final dot went out and no answer came. Every kind below is surely not sent. */
  | { kind: 'unknown'; reply: string }
  /** This mail is refused for good. */
  | { kind: 'rejected'; reply: string; isBadAddress: boolean }
  /** This mail is refused for now. */
  | { kind: 'deferred'; reply: string }
  /** The connection, or our own record, failed before the final dot. */
  | { kind: 'interrupted'; reply: string }
  /**
   * The relay takes no mail from us at present. `lasting` when that is unlikely to pass soon. At the
   * stage of the `mail`, it has seen the recipient, and may object only to them.
   */
  | { kind: 'refused'; reply: string; lasting: boolean; stage: 'opening' | 'sender' | 'mail' }
  /** We chose not to finish it. */
  | { kind: 'withheld' };

/** One connection, opened when first needed. It carries one mail at a time. */
export interface Session {
  /** `mayFinish` is asked at the last moment at which the mail can still be taken back. Never throws. */
  submit(message: Message, mayFinish: () => Promise<boolean>): Promise<Outcome>;
  close(): void;
}

export interface Transport {
  /** What it takes reaches nobody. */
  isOutbox?: boolean;
  open(): Session;
}
