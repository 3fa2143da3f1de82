import { Parser } from 'htmlparser2';
import { createTreeBuilder, type Element } from './elements.ts';
import { FormatError } from './format-error.ts';
import { MAX_FAULTS } from './limits.ts';

/** Each of these that is left unclosed makes htmlparser2 slower at every later one. */
const FOREIGN = /^(?:svg|math|m[inos]|mtext|annotation-xml|foreignobject|desc|title)$/;

export interface HtmlDocument {
  root: Element;
  /** Whether it reaches `</html>` or, if it is a fragment, closes all that it opens. */
  isComplete: boolean;
}

export function parseHtml(text: string): HtmlDocument {
  const tree = createTreeBuilder('HTML');
  let hasEnded = false;
  let unclosed = 0;
  const parser = new Parser(
    {
      onattribute: tree.count,
      onopentag: tree.start,
      ontext: tree.text,
      onclosetag(name, isImplied) {
        tree.open.pop();
        if (isImplied && FOREIGN.test(name) && ++unclosed > MAX_FAULTS) {
          throw new FormatError(`The HTML has more than ${MAX_FAULTS} unclosed elements.`);
        }
        hasEnded ||= name === 'html' && !isImplied;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.write(text);
  const isComplete = hasEnded || (tree.open.length === 0 && text.trimEnd().endsWith('>'));
  parser.end();
  return { root: tree.document, isComplete };
}

export function hasClass(element: Element, name: string): boolean {
  return element.attributes.class?.split(/\s+/).includes(name) ?? false;
}
