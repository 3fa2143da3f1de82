import { explainReply, hasReplyCode } from './classify-reply.ts';
import type { ParsedMail } from './parse-mail.ts';
import { flatten, says, type Wording } from './wording.ts';

const DAEMON = /mail(er)?[-_. ]?daemon|mail delivery (sub)?(system|service)|\bmdaemon@/i;
const ROLE_SENDER =
  /post[-_]?master|no[-_]?reply|admin(istrator)?\b|mailer|bounce|\bmta\b|mail (system|server)|microsoftexchange|^(<>)?$/i;

// Subjects are matched from their start, since the rest is usually our own subject repeated.
const REPLY_SUBJECT: Wording = [
  /^(\[[^\]]{1,20}\] )?(re|aw|sv|fwd?|wg|tr|read|not read) ?:/,
  /^\W{0,3}(auto(matic|mated)?[ -]?(reply|response|antwort)|auto:|out of (the )?office|away\b|vacation)/,
  /^(automatische antwort|abwesen|réponse automatique|respuesta automática|自動応答|自动回复)/,
];

const FAILURE_SUBJECT: Wording = [
  /^\W{0,3}(\w{1,12}\W{1,3})?(undeliver|non[ -]?deliver|returned (e?mail|message)|failure (notice|delivery)|failed (delivery|mail|message))/,
  /^\W{0,3}(permanent |e?mail |message )?(delivery|system|sending) (status|fail|error|report|problem|notification|has failed)/,
  /^\W{0,3}(your )?(e?mail|message) (fail|error|returned|rejected|(could |was )?not (be )?delivered|undeliver)/,
  /^(there was an )?error (sending|delivering)|^unable to deliver|^postmaster notify|^ndn:/,
  /^(unzustellbar|non remis|no se puede entregar|non recapitabile|onbestelbaar|não é possível entregar)/,
  /^(не доставлено|недоставленное|ваше сообщение не доставлено|配信不能|メール.{0,6}エラー|送信エラー|(系统)?退信)/,
];

const DELAY_SUBJECT: Wording = [
  /^\W{0,3}(warning\b|delayed\b|(e?mail |message )?deliver(y)? (is )?delay|delivery status notification \((delay|warning))/,
];

const FAILURE: Wording = [
  /\b(not|never|cannot|unable to|failed to|not able to) (be |been )?(deliver|reach|sent\b|send\b)/,
  /undeliver|\b(delivery|message|address(es|\(es\))?|recipients?(\(s\))?)\b.{0,40}\b(failed|failure|rejected|refused|bounced)/,
  /(permanent|fatal) (\w+ )?(error|failure)|error.{0,40}deliver|delivery (error|problem)|(trouble|problems?) delivering/,
  /nicht zugestellt|pas (pu )?être (remis|distribué)|no se (pudo|ha podido) entregar|не (может быть )?доставлен/,
  /(送信|配信|配送|お届け).{0,8}(できません|されません|失敗)|无法(发送|投递)/,
];

const STILL_TRYING: Wording = [
  /\bwarning( message)? only|only a (temporary failure report|warning)|\b(not|no) need to (re-?send|send)/,
  /\bnot yet been delivered|\bnot been delivered yet|\b(has been|is|was) delayed|delivery incomplete/,
  /\bwill (be retried|retry|(keep|continue)( on| to)? (try|attempt))|attempts will continue|still (being retried|trying)/,
];

const SUCCESS: Wording = [
  /(?<!not |not be |not been )(successfully (delivered|relayed)|(delivered|relayed) successfully)/,
  /delivery to these recipients.{0,30} is complete/,
];

function isFromDaemon({ headers }: ParsedMail): boolean {
  return headers.has('x-failed-recipients') || DAEMON.test(headers.get('from') ?? '');
}

/** An answer or a forward, by a person or their out-of-office rule, whatever it quotes. */
export function isReply(mail: ParsedMail): boolean {
  return !isFromDaemon(mail) && says(flatten(mail.subject), REPLY_SUBJECT);
}

/** People and responders each show one of these signs at times, so two are needed. */
function isFromMailSystem(mail: ParsedMail, notice: string): boolean {
  const { headers } = mail;
  const isRole = ROLE_SENDER.test(headers.get('from') ?? '');
  const isAutomatic =
    /^(<\s*>)?$|mailer-daemon/i.test(headers.get('return-path') ?? 'absent') ||
    /^auto/i.test(headers.get('auto-submitted') ?? '');
  const hasSubject = says(flatten(mail.subject), FAILURE_SUBJECT);
  const quotesServer = (isRole || isAutomatic) && hasReplyCode(notice) && saysFailed(notice);
  const signs = [isRole, isAutomatic, hasSubject, quotesServer].filter(Boolean);
  return isFromDaemon(mail) || signs.length >= 2;
}

function saysFailed(notice: string): boolean {
  return says(flatten(notice), FAILURE);
}

/** What a mail with no machine-readable status is. */
export function recogniseNotice(
  mail: ParsedMail,
  notice: string,
): 'failure' | 'delay' | 'success' | 'other' {
  if (isReply(mail) || !isFromMailSystem(mail, notice)) return 'other';
  const subject = flatten(mail.subject);
  const words = flatten(notice);
  if (says(subject, DELAY_SUBJECT) || says(words, STILL_TRYING)) return 'delay';
  if (saysFailed(notice) || mail.headers.has('x-failed-recipients')) return 'failure';
  if (says(words, SUCCESS) || /^[^:]{0,40}\((success|relay)/.test(subject)) return 'success';
  const isFailure =
    says(subject, FAILURE_SUBJECT) || (isFromDaemon(mail) && explainReply(notice) !== undefined);
  return isFailure ? 'failure' : 'other';
}
