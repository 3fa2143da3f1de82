import { type Field, readFields } from './fields.ts';
import type { ParsedMail } from './parse-mail.ts';
import { says, type Wording } from './wording.ts';

const MAX_NOTICE_LENGTH = 16_000;
const MAX_LINE_LENGTH = 2000;

const COPY_STARTS: Wording = [
  /^[ |]{0,9}[-=*_#]{2}.{0,80}\b(original|returned|unsent|undelivered|forwarded|copy of|headers?|message text)\b/i,
  /^\W{0,40}(the )?(original|returned|unsent|undelivered) (message|e?mail)( headers?| follows| as follows| is following)?\W{0,40}$/i,
  /^\W{0,40}(message (headers?|text|body|contents?) follows?|below this line|(here|included|attached|below) is a copy)/i,
  /^(the )?(first \d+ lines|(\w+ ){0,3}headers? of (the|your) (original )?(message|e?mail))/i,
  /^[> ]{0,9}(received: (from|by|\()|(return-path|dkim-signature|x-offprint-delivery|list-id|list-unsubscribe):)/i,
  /^content-type: ?(message\/rfc822|text\/rfc822-headers)/i,
  /^on .{5,200} wrote:$/i,
];
const HEADER_LINE = /^(from|to|date|subject|message-id|mime-version|reply-to|content-type):/i;
/** Several servers repeat the subject in their own text, and ours may name a paper. */
const QUOTED_SUBJECT =
  /(?:\bsubject(?: of the message is| line)?[ \t]{0,9}:|\b(?:with (?:the )?subject|titled)\b|(?:betreff|objet|件名) ?[:：]).*(?:\n[ \t]+(?!.{0,30}:)[^\s@]+(?: [^\s@]+){0,40}$)?/gim;
const RETURNED_PART = /^(?:message\/(?:rfc822|global)|text\/rfc822)(?:-headers?)?$/;

/** A report, split into what the reporting server wrote and the message that it returned. */
export interface Notice {
  text: string;
  returnedHeaders: Field[];
}

function startsCopy(lines: string[], index: number): boolean {
  const line = lines[index] ?? '';
  if (says(line.trimEnd(), COPY_STARTS)) return true;
  // Fewer than four headers in a row are a server's summary, with the reason still to come.
  const run = lines.slice(index, index + 4);
  return run.length === 4 && run.every((each) => HEADER_LINE.test(each));
}

function readHeaders(message: string): Field[] {
  const block = message.split('\n\n', 5).find((each) => /^(?:from|to|message-id):/im.test(each));
  return readFields(block ?? '');
}

export function readNotice(mail: ParsedMail): Notice {
  const lines = mail.text
    .trimStart()
    .slice(0, MAX_NOTICE_LENGTH)
    .split('\n')
    .map((line) => line.slice(0, MAX_LINE_LENGTH));
  // On the first line, "Undelivered mail" is the notice's own heading.
  const found = lines.findIndex((_, index) => index > 0 && startsCopy(lines, index));
  const end = found < 0 ? lines.length : found;
  const returned = mail.parts.find((part) => RETURNED_PART.test(part.type));
  return {
    text: lines.slice(0, end).join('\n').replace(QUOTED_SUBJECT, '').trim(),
    returnedHeaders: readHeaders(returned?.text ?? lines.slice(end).join('\n')),
  };
}
