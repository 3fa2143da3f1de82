import { escapeMarkup } from '@offprint/wording';
import type { Context, Liquid } from 'liquidjs';
import { ENGLISH } from './catalogues.ts';
import {
  formatOf,
  type ListKind,
  Message,
  type MessageValues,
  sayList,
  translate,
} from './message.ts';

type Named = [name: string, value: MessageValues[string]];
type Piece = string | { html: string };

const PLAIN_TAGS = ['strong', 'em', 'code'];

/** A page or mail is rendered with its `language` among the globals, which partials see too. */
export function languageIn({ globals }: Context): string {
  return (globals as { language?: string }).language ?? ENGLISH;
}

/**
 * `{{ 'Hello, {name}' | t: name: reader.name }}` is plain text, and `t` also takes a `Message`.
 * `t_html` is for a message with tags: `<strong>`, `<em>` and `<code>`, or any other name, which
 * makes a link to the value of that name. Its text and values are escaped, in every language.
 */
export function registerMessageFilters(liquid: Liquid): void {
  liquid.registerFilter('t', function (message?: Message | string, ...named: Named[]): string {
    const language = languageIn(this.context);
    if (message instanceof Message) return message.in(language);
    const values = named.length > 0 ? Object.fromEntries(named) : undefined;
    return translate(language, message ?? '', values);
  });

  liquid.registerFilter('list', function (items: (Message | string)[], kind?: ListKind): string {
    return sayList(items, kind ?? 'plain').in(languageIn(this.context));
  });

  liquid.registerFilter('t_html', {
    raw: true,
    handler(english: string, ...named: Named[]): string {
      const language = languageIn(this.context);
      const join = (pieces: Piece[]): string =>
        pieces
          .map((piece) => (typeof piece === 'object' ? piece.html : escapeMarkup(String(piece))))
          .join('');
      const values = Object.fromEntries(named);
      const parts: Record<string, string | number | ((inner: Piece[]) => Piece)> = {};
      for (const [name, value] of Object.entries(values))
        parts[name] = value instanceof Message ? value.in(language) : (value ?? '');
      for (const [, tag = ''] of english.matchAll(/<(\w+)>/g)) {
        const [open, close] = PLAIN_TAGS.includes(tag)
          ? [tag, tag]
          : [`a href="${escapeMarkup(String(values[tag]))}"`, 'a'];
        parts[tag] = (inner): Piece => ({ html: `<${open}>${join(inner)}</${close}>` });
      }
      return join([formatOf(language, english).format<Piece>(parts)].flat());
    },
  });
}
