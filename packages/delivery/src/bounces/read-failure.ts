import { findAddresses } from './addresses.ts';
import { explainReply, hasReplyCode, isOnlyCodes } from './classify-reply.ts';
import { addressIn } from './fields.ts';
import type { Notice } from './notice.ts';
import type { ParsedMail } from './parse-mail.ts';
import { type Classification, toBounceKind, toClassification } from './report.ts';
import { BEFORE_RECIPIENT } from './sender-wording.ts';
import { flatten, says } from './wording.ts';

const MAX_REPLY_LINES = 10;
const MAX_LISTED = 10;
const NOT_A_READER = /^(?:postmaster|mailer-daemon|abuse|offprint\.\d+\.\w+)@/;
const NAMES_SOMEONE_ELSE = /\b(?:from|sender(?: address)?|sent by|contact|message-id)\W{0,9}$/i;
const HELP_DESK = /^(?:help|support|service-?desk|hostmaster|(?:mail|sys)?admin|no-?reply)[\w-]*@/;
/** Matched against the unfinished sentence before an address, which may begin on an earlier line. */
const OFFERS_HELP =
  /\b(?:help ?(?:desk)?|support|assistance|questions?|contact|administrator|write to)\b[^.!?@]{0,80}$/i;

interface Mention {
  address: string;
  line: number;
  startsLine: boolean;
}

/** Addresses in the notice other than the sender's and those to ask for help. */
function findMentions(mail: ParsedMail, notice: Notice): Mention[] {
  const ours = new Set([
    ...['to', 'from'].flatMap((name) => findAddresses(mail.headers.get(name) ?? '')),
    ...['from', 'return-path'].map((name) => addressIn(notice.returnedHeaders, name)),
  ]);
  const sentTo = addressIn(notice.returnedHeaders, 'to');
  const lines = notice.text.split('\n');
  return lines.flatMap((text, line) =>
    findAddresses(text).flatMap((address) => {
      const lead = text.slice(0, text.toLowerCase().indexOf(address));
      if (ours.has(address) || NOT_A_READER.test(address)) return [];
      if (NAMES_SOMEONE_ELSE.test(lead.slice(-30))) return [];
      const offersHelp =
        HELP_DESK.test(address) || OFFERS_HELP.test(`${lines[line - 1] ?? ''} ${lead}`.slice(-120));
      if (offersHelp && address !== sentTo && !hasReplyCode(text)) return [];
      return { address, line, startsLine: !/\w/.test(lead) };
    }),
  );
}

/** Of the addresses that start a line, the one that failed is followed by a cause. */
function findRecipient(mail: ParsedMail, notice: Notice, mentions: Mention[]): string | undefined {
  const [named] = findAddresses(mail.headers.get('x-failed-recipients') ?? '');
  const sentTo = addressIn(notice.returnedHeaders, 'to');
  const lines = notice.text.split('\n');
  const listed = mentions.filter(({ startsLine }) => startsLine).slice(0, MAX_LISTED);
  const mention =
    listed.find(({ line }, index) =>
      explainReply(lines.slice(line, listed[index + 1]?.line).join('\n')),
    ) ??
    listed[0] ??
    mentions.find(({ address }) => address === sentTo) ??
    mentions[0];
  return named ?? mention?.address ?? sentTo;
}

/** The notice up to where it turns to another failed address, as it can after forwarding. */
function linesAbout(recipient: string | undefined, notice: Notice, mentions: Mention[]): string[] {
  const first = mentions.find(({ address }) => address === recipient)?.line ?? Infinity;
  const next = mentions.find(
    ({ address, line, startsLine }) => startsLine && line > first && address !== recipient,
  );
  return notice.text.split('\n').slice(0, next?.line);
}

/** The remote server's own words, which are better evidence than the advice around them. */
function quotedReply(lines: string[]): string {
  const start = lines.findIndex(hasReplyCode);
  if (start < 0) return '';
  const rest = lines.slice(start, start + MAX_REPLY_LINES);
  const end = rest.findIndex((line) => line.trim() === '');
  return (end < 0 ? rest : rest.slice(0, end)).join('\n');
}

/** The paragraph that gives the cause, rather than the apology before it. */
function causeParagraph(text: string): string {
  const kind = explainReply(text);
  return text.split(/\n[ \t]*\n/).find((each) => kind && explainReply(each) === kind) ?? text;
}

/** Who failed and why: from a status report where that is clear, and else from the notice. */
export function readFailure(
  mail: ParsedMail,
  notice: Notice,
  reported?: { recipient: string | undefined; diagnostic: string },
): Classification {
  const mentions = findMentions(mail, notice);
  const recipient = reported?.recipient ?? findRecipient(mail, notice, mentions);
  const lines = linesAbout(recipient, notice, mentions);
  const section = lines.join('\n');
  const [diagnostic, quoted] = [reported?.diagnostic ?? '', quotedReply(lines)];
  // A status alone does not condemn an address when the notice quotes what the server said.
  const isBare = isOnlyCodes(diagnostic) && explainReply(diagnostic) === 'hard';
  const texts = [
    isBare && quoted ? `${quoted} (${diagnostic})` : diagnostic,
    quoted,
    section,
    quotedReply(notice.text.split('\n')),
    // Old Sendmail gives its reason here, and never adds the returned message's subject.
    /^Returned mail: (?:User|Host) unknown/.exec(mail.subject)?.[0] ?? '',
  ].filter(Boolean);
  const text = texts.find((each) => explainReply(each)) ?? texts[0] ?? 'Delivery failed';
  const kind = explainReply(text);
  // Before RCPT TO, "unknown user" can only mean the sender.
  const isAboutSender = (kind ?? 'hard') === 'hard' && says(flatten(section), BEFORE_RECIPIENT);
  const bounceKind = isAboutSender ? 'blocked' : toBounceKind(kind ?? 'soft');
  return toClassification(bounceKind, recipient, causeParagraph(text));
}
