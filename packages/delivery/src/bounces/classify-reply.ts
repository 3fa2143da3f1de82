import { replaceAddresses } from './addresses.ts';
import {
  AGREES_WITH_STATUS,
  GAVE_UP,
  MAILBOX_CLOSED,
  MAILBOX_FULL,
  NO_SUCH_ADDRESS,
  NO_SUCH_DOMAIN,
  ON_RELAY_LIST,
  PATH_TROUBLE,
  PROBABLY_NO_SUCH_ADDRESS,
  PROBABLY_NO_SUCH_DOMAIN,
  TRY_LATER,
} from './recipient-wording.ts';
import {
  BAD_CONTENT,
  BEFORE_RECIPIENT,
  BLOCKLIST_NAME,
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
const LINK = /https?:\/\/\S+/gi;
/** No such mailbox, no such domain, bad syntax, moved, and a domain that takes no mail. */
const ADDRESS_STATUS = /^5\.1\.([1236]|10)$/;
/** What servers put around any refusal: who spoke, to which command, and that it failed. */
const FRAMING = [
  /\b(host|server) _( ?\[[\da-f.:]{1,45}\])?|\(in reply to rcpt to command\)|rcpt to/g,
  /\b(smtp|status|remote|said|returned|sorry|error|permanent|fail(ed|ure)|delivery|undeliverable)\b/g,
  /\b(recipient|address|rejected|requested|mail|action|not taken|aborted)\b/g,
];

interface Reply {
  words: string;
  /** The links and host names that `words` leaves out. */
  places: string;
  /** The first enhanced status code (RFC 3463) that says more than "other", or else empty. */
  status: string;
  isTemporary: boolean;
}

function readReply(reply: string): Reply {
  // Addresses, hosts and links are named by strangers: spam@blocked.example is no evidence.
  const unaddressed = replaceAddresses(reply.slice(0, MAX_REPLY_LENGTH), '@');
  const places = [LINK, HOST].flatMap((place) => unaddressed.match(place) ?? []).join(' ');
  const text = unaddressed.replace(LINK, '_').replace(HOST, '_');
  const statuses: string[] = text.match(STATUS) ?? [];
  const status = statuses.find((code) => !/^.\.[01]\.0$/.test(code)) ?? '';
  const words = flatten(text.replace(LINE_CODES, ' '));
  const codes = [REPLY_CODE.exec(text)?.[0], statuses[0], status];
  const isTemporary =
    codes.some((code) => code?.startsWith('4')) ||
    status === '5.4.7' ||
    (!codes[0] && says(words, GAVE_UP));
  return { words, places: places.toLowerCase(), status, isTemporary };
}

function isWordless(words: string): boolean {
  return !/[\p{L}_]/u.test(FRAMING.reduce((rest, framing) => rest.replace(framing, ' '), words));
}

/** Causes that keep their kind whether the server said "later" or "never". */
function namedCause({ words, status, isTemporary }: Reply): ReplyKind | undefined {
  if (says(words, TRY_LATER)) return 'soft';
  if (says(words, ON_RELAY_LIST) && !isTemporary) return 'hard';
  // Under a code for one address, the limit is that of the reader's server and not of our relay.
  if (says(words, SENDING_QUOTA)) return ADDRESS_STATUS.test(status) ? 'blocked' : 'quota';
  if (status === '5.4.5') return 'quota';
  if (says(words, MAILBOX_FULL)) return 'soft';
  if (/^.\.(1\.[78]|7\.2[0-7])$/.test(status) || says(words, SENDER_REFUSED)) return 'blocked';
  return undefined;
}

function kindOfStatus(status: string): ReplyKind | undefined {
  if (/^5\.(2\.3|3\.4|6\.\d+)$/.test(status)) return 'content';
  if (status.startsWith('5.7.')) return 'blocked';
  return /^5\.(2\.[12]|4\.\d+)$/.test(status) ? 'soft' : undefined;
}

/** Wording comes before the status code, which servers often get wrong or make up. */
function permanentCause({ words, places, status }: Reply): ReplyKind | undefined {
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
  if (says(places, BLOCKLIST_NAME)) return coded === 'content' ? coded : 'blocked';
  // Exchange has the same words, with 5.5.4, for the name in our greeting.
  if (says(words, PROBABLY_NO_SUCH_DOMAIN) && /^(5\.[14]\.|$)/.test(status)) return 'hard';
  if (coded) return coded;
  if (says(words, PROBABLY_NO_SUCH_ADDRESS)) return 'hard';
  if (!ADDRESS_STATUS.test(status)) return undefined;
  // Filters use these codes for live mailboxes, and Sendmail makes one up for any 550 or 553.
  return isWordless(words) || says(words, AGREES_WITH_STATUS) ? 'hard' : 'blocked';
}

/** Whether a reply has nothing to say beyond its codes. */
export function isOnlyCodes(text: string): boolean {
  return isWordless(readReply(text).words);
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
