import { IntlMessageFormat } from 'intl-messageformat';
import { catalogues, ENGLISH } from './catalogues.ts';

export type MessageValues = Record<string, Message | string | number | null | undefined>;

/** Words for a reader, not yet in any language. Used as a string, it is the English. */
export class Message {
  /** In ICU syntax. It is also what a catalogue knows the message by. */
  readonly english: string;
  readonly values: MessageValues;

  constructor(english: string, values: MessageValues) {
    this.english = english;
    this.values = values;
  }

  toString(): string {
    return inLanguage(ENGLISH, this);
  }
}

/** `english` must be a literal, or the check of the catalogues cannot find it. */
export function say(english: string, values: MessageValues = {}): Message {
  return new Message(english, values);
}

/** Our English has the day before the month. */
export function localeOf(language: string): string {
  return language === ENGLISH ? 'en-GB' : language;
}

const formats = new Map<string, Map<string, IntlMessageFormat>>();

/** A message that the catalogue lacks, such as one in an operator's template, stays as written. */
export function formatOf(language: string, english: string): IntlMessageFormat {
  const own = formats.get(language) ?? new Map<string, IntlMessageFormat>();
  let format = own.get(english);
  if (!format) {
    const translation = language !== ENGLISH && catalogues().get(language)?.messages.get(english);
    format = new IntlMessageFormat(
      translation || english,
      localeOf(translation ? language : ENGLISH),
    );
    formats.set(language, own.set(english, format));
  }
  return format;
}

/** A string is somebody's own text, and is returned as it is. */
export function inLanguage(language: string, message: Message | string): string {
  if (typeof message === 'string') return message;
  const values = Object.entries(message.values).map(([name, value]) => [
    name,
    value instanceof Message ? inLanguage(language, value) : value,
  ]);
  return String(formatOf(language, message.english).format(Object.fromEntries(values)));
}
