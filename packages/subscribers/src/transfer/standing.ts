/** Where a reader stood with the list's last keeper. Of two claims, the later one here wins. */
export const STANDINGS = [
  'active',
  'unconfirmed',
  'unsubscribed',
  'bounced',
  'complained',
] as const;
export type Standing = (typeof STANDINGS)[number];

/** Buttondown's words for payment, such as `churned` and `paused`, are of readers who still get mail. */
const STATUS_WORDS: Record<Standing, string> = {
  active: `active subscribed confirmed enabled optedin optin regular free paid premium gifted trialed
    unpaid churning churned pastdue paused upcoming comped granted consented agreed accepted`,
  unconfirmed: `unconfirmed pending unactivated invited nonsubscribed transactional notsubscribed
    neversubscribed notconfirmed unverified awaitingconfirmation pendingconfirmation`,
  unsubscribed: `unsubscribed unsubscribe unsub unsubbed optedout optout left inactive disabled
    blocklisted blacklisted blocked suppressed removed deleted archived cancelled canceled spammy
    deactivated declined denied refused revoked withdrawn donotmail donotemail donotcontact redacted`,
  bounced: `bounced bounce bouncing hardbounce hardbounced cleaned undeliverable undelivered invalid
    unreachable`,
  complained: 'complained complaint spam junk abuse spamcomplaint spamreport markedasspam',
};
const STATUSES = new Map(
  STANDINGS.flatMap((standing) =>
    STATUS_WORDS[standing].split(/\s+/).map((word) => [word, standing] as const),
  ),
);
const YES =
  /^(true|t|yes(,? please)?|y|1([.,]0+)?|x|on|checked|i (agree|consent)|[✓✔☑✅]\ufe0f?|wahr|vrai|verdadero|ja|oui|s[ií]|sim|是)$/iu;
const NO =
  /^(false|f|no(,? thanks?( you)?)?|n|0([.,]0+)?|off|unchecked|never|[✗✘☐❌]|falsch|faux|falso|nein|nee|non|não|否)$/iu;

/** Without case, spaces or punctuation, which is how headers and statuses are compared. */
export function plainName(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
}

export function hasLeft(standing: Standing): boolean {
  return standing !== 'active' && standing !== 'unconfirmed';
}

export function graver(first: Standing, second: Standing): Standing {
  return STANDINGS.indexOf(second) > STANDINGS.indexOf(first) ? second : first;
}

/** True for a yes, false for a no, and undefined for anything else. */
export function answerIn(cell: string): boolean | undefined {
  const text = cell.slice(0, 100).normalize('NFKC').replace(/[.!]$/, '');
  if (YES.test(text)) return true;
  return NO.test(text) ? false : undefined;
}

/** The standing that a word such as "cleaned" names. */
export function statusIn(cell: string): Standing | undefined {
  return STATUSES.get(plainName(cell.slice(0, 100)));
}
