import { IntlMessageFormat } from 'intl-messageformat';
import { LRUCache } from 'lru-cache';
import { catalogues, ENGLISH } from './catalogues.ts';

export type MessageValues = Record<string, Message | string | number | null | undefined>;

/** Words for a reader, not yet in any language. Used as a string, it is the English. */
export class Message {
  readonly in: (language: string) => string;

  constructor(words: (language: string) => string) {
    this.in = words;
  }

  toString(): string {
    return this.in(ENGLISH);
  }

  toJSON(): string {
    return this.in(ENGLISH);
  }
}

/** Our English has the day before the month. */
export function localeOf(language: string): string {
  return language === ENGLISH ? 'en-GB' : language;
}

function translationOf(language: string, english: string): string | undefined {
  return catalogues().get(language)?.messages.get(english) || undefined;
}

/** After ` // ` comes a note that tells two uses of the same English apart, such as `Save // a paper`. */
function withoutNote(english: string): string {
  const end = english.indexOf(' // ');
  return end < 0 ? english : english.slice(0, end);
}

/** Bounded, as an operator's template can make up messages. */
const formats = new LRUCache<string, Map<string, IntlMessageFormat>>({ max: 2000 });

/** A message that the catalogue lacks, such as one in an operator's template, stays as written. */
export function formatOf(language: string, english: string): IntlMessageFormat {
  let byLanguage = formats.get(english);
  if (!byLanguage) {
    byLanguage = new Map();
    formats.set(english, byLanguage);
  }
  let format = byLanguage.get(language);
  if (!format) {
    const translation = translationOf(language, english);
    format = new IntlMessageFormat(
      translation ?? withoutNote(english),
      localeOf(translation ? language : ENGLISH),
    );
    byLanguage.set(language, format);
  }
  return format;
}

export function translate(language: string, english: string, values?: MessageValues): string {
  if (!values) return translationOf(language, english) ?? withoutNote(english);
  const words: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values))
    words[name] = value instanceof Message ? value.in(language) : (value ?? '');
  return String(formatOf(language, english).format(words));
}

/** `english` is in ICU syntax. Catalogues know it by its text, so it must be a literal. */
export function say(english: string, values?: MessageValues): Message {
  return new Message((language) => translate(language, english, values));
}

/** A string is somebody's own text, and is returned as it is. */
export function inLanguage(language: string, message: Message | string): string {
  return typeof message === 'string' ? message : message.in(language);
}

const LISTS: Record<'and' | 'or' | 'plain', Intl.ListFormatOptions> = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  plain: { type: 'conjunction', style: 'narrow' },
};

export type ListKind = keyof typeof LISTS;

/** "A, B and C", "A, B or C", or plainly "A, B, C". */
export function sayList(items: (Message | string)[], kind: ListKind = 'and'): Message {
  return new Message((language) =>
    new Intl.ListFormat(localeOf(language), LISTS[kind]).format(
      items.map((item) => inLanguage(language, item)),
    ),
  );
}

/** One after another. Not every language puts a space between them. */
export function saySentences(opening: Message, ...rest: Message[]): Message {
  return rest.reduce((first, second) => say('{first} {second}', { first, second }), opening);
}

const remembered = new Map<string, Message>();

/** For a schema, which can only hold a string. `recall` gets the message back. Not for each request. */
export function remember(message: Message): string {
  remembered.set(String(message), message);
  return String(message);
}

export function recall(text: string): Message | undefined {
  return remembered.get(text);
}
