import { UserError } from '@offprint/errors';
import type { z } from 'zod';

/** SNS messages stop at 256 kB, and Postmark's grow past that only with the bounce attached. */
export const MAX_WEBHOOK_LENGTH = 1024 * 1024;

/** A request that is malformed (400) or is not from the provider (403). */
export class WebhookError extends UserError {
  override name = 'WebhookError';

  constructor(status: 400 | 403, message: string) {
    super(message, { code: status === 403 ? 'forbidden' : 'invalid' });
  }
}

function parseJson(body: string, what: string): unknown {
  try {
    return JSON.parse(body.replace(/^\uFEFF/, ''));
  } catch {
    throw new WebhookError(400, `${what} is not JSON`);
  }
}

export function parseWebhookBody<T>(body: string, schema: z.ZodType<T>, what: string): T {
  if (body.length > MAX_WEBHOOK_LENGTH)
    throw new WebhookError(400, `${what} is longer than ${MAX_WEBHOOK_LENGTH} characters`);
  const result = schema.safeParse(parseJson(body, what));
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join('.');
  throw new WebhookError(400, `${what} ${field ? `has no valid ${field}` : 'is not an object'}`);
}
