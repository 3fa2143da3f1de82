import { UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';

/** Where a reader stood with the list's last keeper. Of two claims, the later one here wins. */
const STANDINGS = ['active', 'unconfirmed', 'unsubscribed', 'bounced', 'complained'] as const;
export type Standing = (typeof STANDINGS)[number];

/** Turns one column's cell into a standing. */
type Reading = (cell: string, column: string) => Standing;

/** Buttondown's words for payment, such as `churned` and `paused`, are of readers who still get mail. */
const STATUS_WORDS: Record<Standing, string> = {
  active: `active subscribed confirmed enabled optedin regular free paid premium gifted trialed unpaid
    churning churned pastdue paused upcoming`,
  unconfirmed: 'unconfirmed pending unactivated invited nonsubscribed transactional',
  unsubscribed: `unsubscribed unsubscribe unsub optedout optout left inactive disabled blocklisted
    blacklisted blocked suppressed removed deleted archived cancelled canceled spammy`,
  bounced: 'bounced bounce hardbounce cleaned undeliverable invalid',
  complained: 'complained complaint spam junk',
};
const STATUSES = new Map(
  STANDINGS.flatMap((standing) =>
    STATUS_WORDS[standing].split(/\s+/).map((word) => [word, standing] as const),
  ),
);
const YES = /^(true|t|yes|y|1|x|wahr|vrai|verdadero)$/i;
const NO = /^(false|f|no|n|0|falsch|faux|falso)$/i;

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

const asStatus: Reading = (cell, column) => {
  if (YES.test(cell)) return 'active';
  const standing = NO.test(cell) ? 'unsubscribed' : STATUSES.get(plainName(cell.slice(0, 100)));
  if (standing) return standing;
  throw new UserError(
    `"${oneLine(cell, 40)}" under "${column}" is not a known status: write active or unsubscribed`,
  );
};

/** For a column that holds a date, or a yes, only for those who went. */
function asMarkOf(standing: Standing): Reading {
  return (cell) => (NO.test(cell) ? 'active' : standing);
}

const COLUMNS: [RegExp, Reading][] = [
  [/^(subscription|subscriber|member|email|emailmarketing|list|contact)?status$/, asStatus],
  [/^(subscribertype|(is)?subscribed(toemails)?|(is)?active|enabled)$/, asStatus],
  [
    /^(is)?(unsub(scribed?|scription)?|opt(ed)?out|deleted)(at|on|date|time)?$/,
    asMarkOf('unsubscribed'),
  ],
  [/^(emaildisabled|blocklisted|donot(e?mail|contact))$/, asMarkOf('unsubscribed')],
  [/^(cleantime|(bounced|undeliverability)(at|date)?)$/, asMarkOf('bounced')],
];

/** How to read a column that bears on standing, or undefined for any other. */
export function standingReading(column: string): Reading | undefined {
  return COLUMNS.find(([name]) => name.test(plainName(column)))?.[1];
}
