import type { Generated } from 'kysely';

/** What came of asking a model about one title and abstract, in one language. */
export interface SummariesTable {
  textKey: string;
  language: string;
  /** Leads to the paper that had this text. */
  listingId: number;
  model: string;
  text: string | null;
  /** Why the reply is not shown: a guard's reason, or `withdrawn` by an operator. */
  refusal: string | null;
  /** Requests for it that failed. */
  attempts: Generated<number>;
  askedAt: Date;
  /** No curator asks before this, as one is asking or the last request failed. */
  heldUntil: Date | null;
}

export interface SummaryRequestsTable {
  id: Generated<number>;
  at: Date;
  model: string;
  /** `adjusted` taught us how the server must be asked. */
  outcome: Generated<'unanswered' | 'written' | 'refused' | 'failed' | 'adjusted'>;
  reason: string | null;
  detail: string | null;
  tokens: Generated<number>;
  /** After a failure, when the next request may be made. */
  retryAt: Date | null;
}
