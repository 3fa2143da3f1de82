import { LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { needFile, type TemplateFiles } from './folders.ts';
import { TemplateError } from './problems.ts';

const words = (most: number): z.ZodString => z.string('must be given, as text').min(1).max(most);
const manifestSchema = z.strictObject(
  { name: words(100), description: words(300) },
  'It must hold a name and a description, and nothing else',
);

/** What readers see when they choose a template. */
export type Manifest = z.output<typeof manifestSchema>;

/** Throws a `TemplateError`. */
export function readManifest(files: TemplateFiles, id: string): Manifest {
  const { path, text } = needFile(files, id, 'template.yaml');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, schema: 'failsafe' });
  const refusal = (offset: number, message: string): TemplateError =>
    new TemplateError([{ path, line: lineCounter.linePos(offset).line, message }]);
  const [error] = document.errors;
  if (error) throw refusal(error.pos[0], error.message);
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 0 });
  } catch {
    throw refusal(text.indexOf('*'), 'Text that begins with * must be in quotes');
  }
  const result = manifestSchema.safeParse(value);
  if (result.success) return result.data;
  const messages = result.error.issues.map((issue) => [...issue.path, issue.message].join(' '));
  throw refusal(0, messages.join('; '));
}
