import { replaceAddresses } from './addresses.ts';
import {
  GAVE_UP,
  MAILBOX_CLOSED,
  MAILBOX_FULL,
  NO_SUCH_ADDRESS,
  NO_SUCH_DOMAIN,
  PATH_TROUBLE,
  PROBABLY_NO_SUCH_ADDRESS,
  TRY_LATER,
} from './recipient-wording.ts';
import {
  BAD_CONTENT,
  BEFORE_RECIPIENT,
  POLICY_REFUSAL,
  SENDER_REFUSED,
  SENDING_QUOTA,
} from './sender-wording.ts';
import { flatten, says } from './wording.ts';

export type ReplyKind = 'hard' | 'soft' | 'blocked' | 'content' | 'quota';

/** The longest real replies are under 1,000 characters. The rest of a longer one is not read. */
const MAX_REPLY_LENGTH = 4000;

const STATUS = /(?<![\w.])[45]\.[0-7]\.\d{1,3}(?!\.?\d)/g;
const REPLY_CODE = /(?<![\w.=/+-])[45][0-5]\d(?=[ :,-]|$)/m;
/** Lines of a reply each repeat its codes, and still do once a bounce has run them together. */
const LINE_CODES = /(?<![\w.])[45][0-5]\d(?:[ -][45]\.\d\.\d{1,3}\b|-)|^[45][0-5]\d /gm;
const HOST = /(?<![\w.-])(?:[\w-]{1,63}\.){1,10}[a-z]{2,12}(?!\.?[\w-])/g;

interface Reply {
  words: string;
  /** The first enhanced status code (RFC 3463) that says more than "other", or else empty. */
  status: string;
  isTemporary: boolean;
}

function readReply(reply: string): Reply {
  // Addresses, hosts and links are named by strangers: spam@blocked.example is no evidence.
  const text = replaceAddresses(reply.slice(0, MAX_REPLY_LENGTH), '@')
    .replace(/https?:\/\/\S+/gi, ' ')
    .replace(HOST, '_');
  const statuses: string[] = text.match(STATUS) ?? [];
  const status = statuses.find((code) => !/^.\.[01]\.0$/.test(code)) ?? '';
  const words = flatten(text.replace(LINE_CODES, ' '));
  const codes = [REPLY_CODE.exec(text)?.[0], statuses[0], status];
  const isTemporary =
    codes.some((code) => code?.startsWith('4')) ||
    status === '5.4.7' ||
    (!codes[0] && says(words, GAVE_UP));
  return { words, status, isTemporary };
}

/** Causes that keep their kind whether the server said "later" or "never". */
function namedCause({ words, status }: Reply): ReplyKind | undefined {
  if (says(words, TRY_LATER)) return 'soft';
  if (says(words, SENDING_QUOTA) || status === '5.4.5') return 'quota';
  if (says(words, MAILBOX_FULL)) return 'soft';
  if (/^.\.(1\.[78]|7\.2[0-7])$/.test(status) || says(words, SENDER_REFUSED)) return 'blocked';
  return undefined;
}

function kindOfStatus(status: string): ReplyKind | undefined {
  if (/^5\.1\.([1236]|10)$/.test(status)) return 'hard';
  if (/^5\.(2\.3|3\.4|6\.\d+)$/.test(status)) return 'content';
  if (status.startsWith('5.7.')) return 'blocked';
  return /^5\.(2\.[12]|4\.\d+)$/.test(status) ? 'soft' : undefined;
}

/** Wording comes before the status code, which servers often get wrong or make up. */
function permanentCause({ words, status }: Reply): ReplyKind | undefined {
  if (says(words, BAD_CONTENT)) return 'content';
  if (says(words, BEFORE_RECIPIENT)) return 'blocked';
  // Some servers give an unknown user 5.7.0 or 5.7.1, but the other security codes are exact.
  if (/^5\.7\.(?![01]$)/.test(status)) return 'blocked';
  if (says(words, NO_SUCH_ADDRESS)) return 'hard';
  if (says(words, NO_SUCH_DOMAIN)) return status.startsWith('5.7.') ? 'blocked' : 'hard';
  // This is how Microsoft 365 refuses an address that is not in the customer's directory.
  if (status === '5.4.1' && words.includes('recipient address rejected')) return 'hard';
  if (says(words, MAILBOX_CLOSED)) return 'soft';
  const coded = kindOfStatus(status);
  if (says(words, POLICY_REFUSAL)) return coded === 'content' ? coded : 'blocked';
  if (says(words, GAVE_UP) || says(words, PATH_TROUBLE))
    return coded === 'blocked' ? coded : 'soft';
  return coded ?? (says(words, PROBABLY_NO_SUCH_ADDRESS) ? 'hard' : undefined);
}

export function hasReplyCode(text: string): boolean {
  return REPLY_CODE.test(text) || text.search(STATUS) >= 0;
}

/** As `classifyReply`, but undefined when the text gives no cause, so another can be tried. */
export function explainReply(text: string): ReplyKind | undefined {
  const reply = readReply(text);
  return namedCause(reply) ?? (reply.isTemporary ? 'soft' : permanentCause(reply));
}

/**
 * Whose problem an SMTP reply or a bounce's diagnostic is. `hard` needs a permanent refusal with
 * positive evidence that the recipient's address is bad; what is not understood is `soft`.
 */
export function classifyReply(reply: string): ReplyKind {
  return explainReply(reply) ?? 'soft';
}
