import { describeError } from '@offprint/errors';
import type { NewsletterView } from '../views/contract.ts';
import type { TemplateFile, TemplateFiles } from './folders.ts';
import { MARKER, type MjmlSource, readMjml } from './mjml-source.ts';
import { structureProblem } from './mjml-structure.ts';
import {
  MAX_PROBLEMS,
  type Place,
  TemplateError,
  type TemplateProblem,
  type TracedText,
  traced,
} from './problems.ts';

function placeOfLine({ text, placeAt }: MjmlSource, line: number): Place {
  const lines = text.split('\n', line);
  const indent = lines.pop()?.search(/\S|$/) ?? 0;
  return placeAt(lines.reduce((offset, each) => offset + each.length + 1, indent));
}

async function toHtml(source: MjmlSource): Promise<string> {
  // Loaded late, as it takes most of a second and many commands render nothing.
  const { default: mjml2html } = await import('mjml');
  const { html, errors } = await mjml2html(source.text, { fonts: {} }).catch((error) => ({
    html: '',
    errors: [{ line: 1, tagName: 'mjml', message: describeError(error) }],
  }));
  if (errors.length === 0) return html;
  throw new TemplateError(
    errors.slice(0, MAX_PROBLEMS).map(({ line, tagName, message }) => ({
      ...placeOfLine(source, line),
      message: `Invalid MJML in <${tagName}>: ${message}`.replace(
        MARKER,
        (_marker, number) => source.liquid[number]?.[0] ?? '',
      ),
    })),
  );
}

function droppedLiquid({ liquid }: MjmlSource, html: string): TemplateProblem[] {
  const kept = new Set([...html.matchAll(MARKER)].map(([, number]) => Number(number)));
  return liquid
    .filter((_piece, number) => !kept.has(number))
    .map(([text, place]) => ({
      ...place,
      message: `MJML would drop ${text}: put it inside <mj-raw> or <mj-text>`,
    }));
}

/** MJML runs once, here. What it gives is a Liquid template, which runs for each reader. */
export async function compileMjml(
  files: TemplateFiles,
  body: TemplateFile,
  newsletter: NewsletterView,
): Promise<TracedText> {
  const source = readMjml(files, body, newsletter);
  const malformed = structureProblem(source);
  if (malformed) throw new TemplateError([malformed]);
  const html = await toHtml(source);
  const dropped = droppedLiquid(source, html);
  if (dropped.length > 0) throw new TemplateError(dropped.slice(0, MAX_PROBLEMS));

  const lines = html.split('\n').flatMap((line) => line.trim() || []);
  // Every second part is the number of a marker. Liquid finds no fault in the parts between.
  const parts = lines.join('\n').split(MARKER);
  const start = { path: body.path, line: 1 };
  return traced(
    parts.map((part, index) => (index % 2 === 1 && source.liquid[Number(part)]) || [part, start]),
  );
}
