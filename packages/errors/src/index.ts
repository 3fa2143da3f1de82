/**
 * A failure that the person running Offprint can fix. Its message names the cause and is shown alone,
 * without a stack trace. Any other error is a bug.
 */
export class UserError extends Error {
  override name = 'UserError';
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
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}
