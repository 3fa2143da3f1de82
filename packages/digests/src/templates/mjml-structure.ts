import { MARKER } from './mjml-source.ts';
import type { TemplateProblem, TracedText } from './problems.ts';

// MJML's parser forgives a tag left open and text between components, by losing them.

const TAG = /<(\/?)(mjml|mj-[a-z-]+)(?![a-z-])((?:"[^"<]*"|[^"<>])*)>/g;
const HOLDS_CONTENT = /^mj-(text|raw|button|table|title|preview|style)$/;
const HOLDS_COMPONENTS = /^(mjml|mj-(head|attributes|body|wrapper|section|group|column|hero))$/;

/** The first place where MJML would cut the template without a word. */
export function structureProblem({ text, placeAt }: TracedText): TemplateProblem | undefined {
  const open: { name: string; at: number }[] = [];
  const problem = (at: number, message: string): TemplateProblem => ({ ...placeAt(at), message });
  let end = 0;
  for (const { 0: tag, 1: closes, 2: name = '', index } of text.matchAll(TAG)) {
    const parent = open.at(-1);
    if (parent && HOLDS_COMPONENTS.test(parent.name)) {
      const between = text.slice(end, index).replace(MARKER, (mark) => ' '.repeat(mark.length));
      const stray = between.search(/\S/);
      if (stray >= 0)
        return problem(end + stray, 'MJML would drop this text: put it inside <mj-text>');
    }
    end = index + tag.length;
    if (closes && !open.some((each) => each.name === name))
      return problem(index, `</${name}> closes nothing`);
    if (parent && (closes ? parent.name !== name : HOLDS_CONTENT.test(parent.name)))
      return problem(parent.at, `<${parent.name}> is not closed before <${closes}${name}>`);
    if (closes) open.pop();
    else if (!tag.endsWith('/>')) open.push({ name, at: index });
  }
  const last = open.at(-1);
  return last && problem(last.at, `<${last.name}> is not closed`);
}
