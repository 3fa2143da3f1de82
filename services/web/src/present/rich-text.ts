import { findFormulas, type Span } from '@offprint/papers';
import { escapeMarkup } from '@offprint/wording';
import temml from 'temml';

/** Real formulas grow some tenfold as MathML. Macros can make them grow a thousandfold. */
const MOST_GROWTH = 100;
const LONG_FORMULA = 60;

function mathml(tex: string): string | undefined {
  try {
    const markup = temml.renderToString(tex, {
      throwOnError: true,
      trust: false,
      maxExpand: 200,
      wrap: 'tex',
    });
    if (markup.length > MOST_GROWTH * (tex.length + 10)) return undefined;
    // Even untrusted, `\ref` and `\label` give links and ids. Nothing but plain MathML may pass.
    if (/<(?!\/?m[a-z]+[ >/])|<[^>]* (href|id)=/.test(markup)) return undefined;
    // Inline styles would only be refused by our content policy.
    const plain = markup.replace(/ style="[^"]*"/g, '');
    // A long one may scroll, which must work from the keyboard too.
    return tex.length > LONG_FORMULA ? plain.replace('<math', '<math tabindex="0"') : plain;
  } catch {
    return undefined;
  }
}

/** A source's text as HTML: all escaped, with formulas as MathML and search matches marked. */
export function richText(given: string | null | undefined, matches: Span[] | undefined): string {
  const text = given ?? '';
  const formulas = findFormulas(text).flatMap(({ start, end, tex }) => {
    const html = mathml(tex);
    return html ? { start, end, html } : [];
  });
  const marks = (matches ?? [])
    .filter((mark) => !formulas.some(({ start, end }) => mark.start < end && start < mark.end))
    .map((mark) => ({
      ...mark,
      html: `<mark>${escapeMarkup(text.slice(mark.start, mark.end))}</mark>`,
    }));
  let html = '';
  let at = 0;
  for (const piece of [...formulas, ...marks].sort((a, b) => a.start - b.start)) {
    html += escapeMarkup(text.slice(at, piece.start)) + piece.html;
    at = piece.end;
  }
  return html + escapeMarkup(text.slice(at));
}
