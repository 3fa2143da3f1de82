import { escapeMarkup } from '@offprint/wording';
import type { Context, Liquid } from 'liquidjs';
import { formatOf, inLanguage, Message, type MessageValues } from './message.ts';

type Named = [name: string, value: MessageValues[string]];
type Piece = string | { html: string };

const PLAIN_TAGS = ['strong', 'em', 'code'];

function valuesOf(named: Named[]): MessageValues {
  return Object.fromEntries(named);
}

/**
 * `{{ 'Hello, {name}' | t: name: reader.name }}` is plain text, and `t` also takes a `Message`.
 * `t_html` is for a message with tags: `<strong>`, `<em>` and `<code>`, or any other name, which
 * makes a link to the value of that name. Its text and values are escaped, in every language.
 */
export function registerMessageFilters(
  liquid: Liquid,
  languageIn: (context: Context) => string,
): void {
  liquid.registerFilter('t', function (message: Message | string, ...named: Named[]): string {
    const given = message instanceof Message ? message : new Message(message, valuesOf(named));
    return inLanguage(languageIn(this.context), given);
  });

  liquid.registerFilter('t_html', {
    raw: true,
    handler(english: string, ...named: Named[]): string {
      const language = languageIn(this.context);
      const join = (pieces: Piece[]): string =>
        pieces
          .map((piece) => (typeof piece === 'object' ? piece.html : escapeMarkup(String(piece))))
          .join('');
      const values = valuesOf(named);
      const parts: Record<string, string | number | ((inner: Piece[]) => Piece)> = {};
      for (const [name, value] of Object.entries(values))
        parts[name] = value instanceof Message ? inLanguage(language, value) : (value ?? '');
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
