import { UserError } from '@offprint/errors';

/**
 * - `unreachable`: no connection could be made.
 * - `throttled`: the server asked for a pause.
 * - `broken`: a server error, or a reply that is not a whole document.
 * - `refused`: asking again will not help.
 */
export type FetchFault = 'unreachable' | 'throttled' | 'broken' | 'refused';

export class FetchError extends UserError {
  override name = 'FetchError';
  readonly fault: FetchFault;
  readonly status: number | undefined;
  /** The start of an error reply. */
  readonly body: string;
  /** When the server said to come back. */
  readonly retryAt: Date | undefined;

  constructor(
    fault: FetchFault,
    message: string,
    reply: { status?: number; body?: string; retryAt?: Date } = {},
  ) {
    super(message);
    this.fault = fault;
    this.status = reply.status;
    this.body = reply.body ?? '';
    this.retryAt = reply.retryAt;
  }
}
