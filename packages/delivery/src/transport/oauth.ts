import type { OAuthSettings } from '@offprint/config';
import { describeError, UserError } from '@offprint/errors';
import { type Clock, MINUTE, SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { z } from 'zod';

const tokenReply = z.object({
  access_token: z.string().optional(),
  refresh_token: z.string().optional(),
  expires_in: z.coerce.number().default(3600),
  error: z.string().optional(),
  error_description: z.string().optional(),
});

export interface AccessTokens {
  get(): Promise<string>;
  /** The relay refused the token, so the next one is fetched afresh. */
  forget(): void;
}

/**
 * Tokens for XOAUTH2, by the refresh-token grant when there is one and by client credentials
 * otherwise. nodemailer's own client lacks the second, which is how Microsoft 365 serves daemons.
 */
export function createAccessTokens(
  settings: OAuthSettings,
  { fetch, clock }: { fetch: typeof globalThis.fetch; clock: Clock },
): AccessTokens {
  let { refreshToken } = settings;
  let current: { token: Promise<string>; goodUntil: number } | undefined;

  async function request(): Promise<string> {
    const body = new URLSearchParams({
      client_id: settings.clientId,
      ...(settings.clientSecret ? { client_secret: settings.clientSecret } : {}),
      ...(refreshToken
        ? { grant_type: 'refresh_token', refresh_token: refreshToken }
        : { grant_type: 'client_credentials', scope: settings.scope }),
    });
    const response = await fetch(settings.tokenUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: body.toString(),
      signal: AbortSignal.timeout(30 * SECOND),
    });
    const reply = tokenReply.safeParse(await response.json().catch(() => undefined)).data;
    if (!reply?.access_token)
      throw new Error(
        oneLine(reply?.error_description ?? reply?.error ?? `status ${response.status}`, 300),
      );
    refreshToken &&= reply.refresh_token ?? refreshToken;
    if (current) current.goodUntil = clock.now().getTime() + reply.expires_in * SECOND - MINUTE;
    return reply.access_token;
  }

  function forget(): void {
    current = undefined;
  }

  return {
    forget,
    async get(): Promise<string> {
      if (!current || current.goodUntil <= clock.now().getTime())
        current = { token: request(), goodUntil: Number.POSITIVE_INFINITY };
      try {
        return await current.token;
      } catch (error) {
        forget();
        throw new UserError(
          `${settings.prefix}_OAUTH_TOKEN_URL gave no token: ${describeError(error)}`,
        );
      }
    },
  };
}
