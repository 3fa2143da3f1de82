import { answerIn, plainName, type Standing, statusIn } from './standing.ts';

/** How a column bears on standing. A column of the last three kinds is marked only for those who went. */
export type ColumnKind = 'status' | 'consent' | 'unsubscribed' | 'bounced' | 'complained';

/** Words that may surround a column's main word without changing what it means. */
const FILLER =
  '(is|has|was|to|of|from|for|all|our|the|user|customer|contact|e?mails?|mailing|list|marketing|newsletters?|updates|gdpr|given|flag)*';

function named(main: string, ending = ''): RegExp {
  return new RegExp(`^${FILLER}(${main})${FILLER}(${ending})?$`);
}

const WHEN = 'at|on|date|time|timestamp';
const KINDS: [RegExp, ColumnKind][] = [
  [/^(subscription|subscriber|member|email|emailmarketing|list|contact)?status$/, 'status'],
  [/^subscribertype$/, 'status'],
  [/^((is)?active|enabled)$/, 'consent'],
  [named('unsub(scribed?|scription|bed)?|opt(ed)?out|deleted', WHEN), 'unsubscribed'],
  [
    named('emaildisabled|b(lo|la)cklisted|suppressed|do(no|n)t(e?mail|contact|send)'),
    'unsubscribed',
  ],
  [named('cleantime|(hard)?bounced|undeliverability', WHEN), 'bounced'],
  [named('complained', WHEN), 'complained'],
  [
    named(
      'subscribed?|consent(s|ed)?|opt(ed)?in|permission|(accepts?|allows?|wants?|receives?)(e?mails?|marketing|newsletters?)|(can|may|okto)(e?mail|contact)|newsletter|marketing',
      'status',
    ),
    'consent',
  ],
];

/** Undefined unless the name leaves no doubt about what the column means. */
export function kindOf(name: string): ColumnKind | undefined {
  // A word in another script, which `plainName` drops, might be "not".
  if (/[^\P{L}a-z]/iu.test(name.normalize('NFKC'))) return undefined;
  return KINDS.find(([pattern]) => pattern.test(plainName(name)))?.[1];
}

/** What other services export beside the columns that are read: payment, and how a sign-up came about. */
const KNOWN_HARMLESS =
  /^(activesubscription|(optin|confirm)time|unsubcampaign.*|unsubreason(other)?)$/;
const OTHER_CHANNEL = /\b(sms|whatsapp|phone|push|postal|calls?|fax)\b/;
const DETAIL =
  /\b(ip|id|number|url|link|token|source|method|level|rating|score|count|total|name|plan|tier|sent|received|opens|opened|clicks|clicked)$/;
const MOMENT = /\b(at|on|date|time|timestamp|since)$|^date\b/;
const LEAVING = /left|cancel|remov|withdr|revok|bounce|suppress|unsub|opt(ed)? ?out/;
const CONSENT =
  /consent|\bopt(ed|s)? ?(in|out)|permission|gdpr|\bagree|\bconfirmed|einwillig|zustimm|toestemming|consenso|同意/;
const MEMBERSHIP =
  /subscri|unsub|newsletter|mailing|bounce|suppress|bl[ao]ck ?list|complain|spam|\b(dn[ce]|do not|don t)\b|(e ?)?mailable|abonn|abgemeldet|abmeld|desinscri|suscri|iscri|nieuwsbrief|boletin|订阅|退订|配信|подпис/;
/** Too common to go by alone, as in "Marital status" and "State". */
const HINT =
  /\b(status|state|statut|estado|stato|standing|list|join|keep|left|send|stop|digest|news|updates|offers|ok)\b|member|active|mail|contact|market|promo|communicat|receiv|accept|allow|sign(ed)? ?up|enrol|verif|valid|deliver|block|remov|delet|cancel|archiv|disabl|exclu|withdr|declin|privacy|werbung|状态/;
const NO_LONGER = /^(former|ex|lapsed|expired|resigned|ended|no|not|non)\b/i;
const SAYS_LEFT =
  /unsubscribed|\bunsub(scribe)?$|opt(ed)?[ _-]?out|\bbounced\b|\bcomplained\b|bl[ao]cklisted|(do[ _-]?not|don.?t)[ _-]?(e-?mail|mail|contact|send)/i;

function wordsOf(name: string): string {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/**
 * For a column of no known kind, a test of whether a cell shows that it may still say who wants mail.
 * An empty cell is passed as ''. The test remembers, so each column needs its own.
 */
export function doubtAbout(name: string): (cell: string) => boolean {
  const words = wordsOf(name);
  const isOtherChannel = OTHER_CHANNEL.test(words) && !/mail|newsletter/.test(words);
  if (KNOWN_HARMLESS.test(plainName(name)) || isOtherChannel) return () => false;
  const saysLeft = (cell: string): boolean =>
    cell.length < 200 && SAYS_LEFT.test(cell) && !/@|:\/\//.test(cell);
  // A question such as "May we add your name?" may end in any word.
  const isLabel = !name.includes('?') && words.split(' ').length <= 4;
  if (isLabel && DETAIL.test(words)) return saysLeft;
  const isMoment = isLabel && MOMENT.test(words);
  if (isMoment && LEAVING.test(words)) return Boolean;
  if (isMoment && CONSENT.test(words)) {
    // A date of consent matters once some have one and some have none.
    const seen = new Set<boolean>();
    return (cell) => seen.add(cell === '').size > 1;
  }
  if (isMoment) return saysLeft;
  if (CONSENT.test(words) || MEMBERSHIP.test(words)) return Boolean;
  if (!HINT.test(words)) return saysLeft;
  return (cell) =>
    saysLeft(cell) ||
    answerIn(cell) !== undefined ||
    (statusIn(cell) ?? 'active') !== 'active' ||
    (NO_LONGER.test(cell) && !cell.includes('@'));
}

const DATE = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b/;

/** What a cell claims, or undefined if it is not understood. An empty cell is passed as ''. */
export function claimOf(kind: ColumnKind, cell: string): Standing | undefined {
  // A box that was left empty is no consent.
  if (cell === '') return kind === 'consent' ? 'unconfirmed' : 'active';
  const answer = answerIn(cell);
  if (kind !== 'status' && kind !== 'consent')
    return answer === false || /^(active|subscribed)$/i.test(cell) ? 'active' : kind;
  if (answer !== undefined) return answer ? 'active' : 'unsubscribed';
  return kind === 'consent' && DATE.test(cell) ? 'active' : statusIn(cell);
}
