import { STATUS_CODES } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import { describeError, errorCode } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import type { ChannelKind, ChatReply, Verdict } from './channel-kind.ts';

/** What came of one request. `reply` is for an operator, and holds no part of the address. */
export interface PostResult extends Omit<Verdict, 'advice'> {
  reply: string;
}

const WEB_PAGE = /^\s*<(!doctype|html)/i;
const LONGEST_QUOTE = 200;
const CHECK_ADDRESS = 'Check the address, and that the webhook still exists';

/** The request cannot have left after any of these. */
const UNOPENED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_\w+|UND_ERR_CONNECT_TIMEOUT|UND_ERR_PRX_TLS)$|CERT|^UNABLE_TO_|WRONG_VERSION|HANDSHAKE_FAILURE/;
const UNOPENED_WORDS = /bad port|before secure TLS connection|when HTTP Tunneling/;

function byStatus({ status, text }: ChatReply): Verdict {
  if (status < 300)
    return WEB_PAGE.test(text)
      ? { result: 'for good', advice: 'That is a web page, and not a webhook. Check the address' }
      : { result: 'taken' };
  if (status < 400)
    return { result: 'for good', advice: 'Redirects are not followed. Connect the final address' };
  if ([408, 425, 429, 503].includes(status)) return { result: 'for now' };
  if ([401, 403, 404, 405, 410].includes(status))
    return { result: 'for good', advice: CHECK_ADDRESS };
  // A server may have saved the post before it failed, and a gateway may have passed it on.
  if (status >= 500 && status !== 501) return { result: 'unknown' };
  return { result: 'for good', advice: 'Check the address, and the kind of channel' };
}

/** Servers quote what they were asked for, whole or in part, encoded or not. */
function withoutSecrets(text: string, url: URL, secret: string | null): string {
  const segments = url.pathname.split('/').filter(Boolean);
  const parts = [
    ...segments.filter((part) => part === segments.at(-1) || !/^[a-z-]{1,12}$/.test(part)),
    ...url.search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf('=') + 1)),
    url.host,
    url.hostname,
    url.password,
    secret ?? '',
  ];
  const forms = parts.flatMap((part) => [part, decodePercents(part), encodeURIComponent(part)]);
  return [url.href, url.pathname, ...forms]
    .filter((form) => form.length > 3)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, form) => rest.replaceAll(form, '…'), text.replaceAll('\\/', '/'));
}

export function resultOfReply(
  kind: ChannelKind,
  reply: ChatReply,
  { url, secret }: { url: URL; secret: string | null },
): PostResult {
  const { advice, ...verdict } = kind.read(reply) ?? byStatus(reply);
  const status = `${kind.name} answered ${reply.status} ${STATUS_CODES[reply.status] ?? ''}`.trim();
  const isQuoted = verdict.result !== 'taken' && !WEB_PAGE.test(reply.text);
  const quote = isQuoted ? oneLine(withoutSecrets(reply.text, url, secret), LONGEST_QUOTE) : '';
  const doubt = verdict.result === 'unknown' ? 'The post may or may not have appeared' : '';
  const sentences = [quote ? `${status}: ${quote}` : status, doubt, advice];
  return { ...verdict, reply: sentences.filter(Boolean).join('. ') };
}

/** Only an error's code is told, as its message may name the host. */
export function resultOfError({ name }: ChannelKind, error: unknown): PostResult {
  let cause = error instanceof Error ? (error.cause ?? error) : error;
  if (cause instanceof AggregateError) [cause] = cause.errors;
  const code = errorCode(cause) ?? '';
  const wasConnecting = cause instanceof Error && 'syscall' in cause && cause.syscall === 'connect';
  const words = describeError(error).match(UNOPENED_WORDS)?.[0];
  if (wasConnecting || UNOPENED.test(code) || words)
    return {
      result: 'for now',
      reply: `${name} could not be reached (${words ?? code}). Check the address, its certificate and any proxy`,
    };
  const isLate = error instanceof Error && error.name === 'TimeoutError';
  const what = isLate ? `${name} did not answer in time` : `The connection to ${name} was cut`;
  return { result: 'unknown', reply: `${what}. The post may or may not have appeared` };
}
