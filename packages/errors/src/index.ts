import { type Message, say } from '@offprint/language';

/** What kind of refusal it is, for whoever presents it: the site turns each into a status. */
export type UserErrorCode =
  | 'invalid'
  | 'not-signed-in'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'gone'
  | 'too-large'
  | 'too-many'
  | 'upstream';

/**
 * A failure that the person who meets it can fix. Its message names the cause and is shown alone,
 * without a stack trace. Any other error is a bug.
 */
export class UserError extends Error {
  override name = 'UserError';
  readonly code: UserErrorCode;
  /** Milliseconds until it is worth trying again. */
  readonly retryIn: number | undefined;
  /** What to show. An error that a reader can meet has a `Message`, so that it comes in their language. */
  readonly wording: Message | string;

  constructor(
    message: Message | string,
    options: ErrorOptions & { code?: UserErrorCode; retryIn?: number } = {},
  ) {
    super(String(message), options);
    this.wording = message;
    this.code = options.code ?? 'invalid';
    this.retryIn = options.retryIn;
  }
}

export function found<T>(value: T | undefined, what: Message | string): T {
  if (value === undefined)
    throw new UserError(say('There is no such {what}', { what }), { code: 'not-found' });
  return value;
}

/** One line about anything that was thrown, including causes that Node nests or leaves blank. */
export function describeError(error: unknown): string {
  if (error instanceof AggregateError && error.message === '')
    return describeError(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  if (error instanceof UserError || !(error.cause instanceof Error)) return error.message;
  const cause = describeError(error.cause);
  return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}

/** The `code` of a system, SMTP or PostgreSQL error. */
export function errorCode(error: unknown): string | undefined {
  if (error instanceof UserError) return undefined;
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Whether TLS failed because no trusted authority signed the server's certificate. */
export function isUnknownAuthority(error: unknown): boolean {
  return /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/.test(errorCode(error) ?? '');
}
