import { describeError, oneLine, UserError } from '@offprint/config';
import { parse } from 'yaml';
import { z } from 'zod';
import type { DigestView, NewsletterView, NoticeView } from '../views/contract.ts';
import type { TemplateFile, TemplateFiles } from './folders.ts';
import { createLiquid } from './liquid.ts';

export interface RenderedMail {
  subject: string;
  html: string;
  text: string;
}

const manifestSchema = z.strictObject({ name: z.string().min(1), description: z.string().min(1) });
export type Manifest = z.output<typeof manifestSchema>;

export interface Template {
  /** Undefined for a notice, which readers do not choose. */
  manifest: Manifest | undefined;
  render(view: DigestView | NoticeView): RenderedMail;
}

const INCLUDE = /<mj-include\s+path="([^"]*)"\s*(?:\/>|>\s*<\/mj-include>)/g;
const MAX_INCLUDE_DEPTH = 5;

function need(files: TemplateFiles, path: string): TemplateFile {
  const file = files.get(path);
  if (!file) throw new UserError(`${path} is missing`);
  return file;
}

/** Includes are resolved here, by the name of a partial, so that an operator's partial wins. */
function withIncludes(files: TemplateFiles, text: string, depth = 0): string {
  if (depth > MAX_INCLUDE_DEPTH) throw new UserError('Partials include each other in a circle');
  return text.replace(INCLUDE, (_tag, name: string) =>
    withIncludes(files, need(files, `partials/${name}`).text, depth + 1),
  );
}

/** MJML runs once, here. What it gives is a Liquid template, which runs for each reader. */
async function compileMjml(
  files: TemplateFiles,
  file: TemplateFile,
  newsletter: NewsletterView,
): Promise<string> {
  // MJML refuses a placeholder where it expects a colour, so the accent goes in beforehand.
  const source = withIncludes(files, file.text).replace(
    /\{\{\s*newsletter\.(accent|accentOnDark)\s*\}\}/g,
    (_tag, name: 'accent' | 'accentOnDark') => newsletter[name],
  );
  // Loaded late, as it takes most of a second and many commands render nothing.
  const { default: mjml2html } = await import('mjml');
  const { html } = await mjml2html(source, {
    validationLevel: 'strict',
    fonts: {},
    keepComments: false,
  });
  return html.replace(/^\s+|[ \t]+$/gm, '');
}

/** `id` is the template's folder, such as `digests/standard`. Throws a `UserError`. */
export async function compileTemplate(
  files: TemplateFiles,
  id: string,
  newsletter: NewsletterView,
): Promise<Template> {
  async function from<T>(name: string, read: (file: TemplateFile) => T | Promise<T>): Promise<T> {
    const file = need(files, `${id}/${name}`);
    try {
      return await read(file);
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : describeError(error);
      throw new UserError(`${file.path}: ${oneLine(cause, 400)}`);
    }
  }
  const [html, txt] = [
    createLiquid('html', files, newsletter),
    createLiquid('txt', files, newsletter),
  ];
  const manifest = id.startsWith('digests/')
    ? await from('template.yaml', ({ text }) => manifestSchema.parse(parse(text)))
    : undefined;
  const subject = await from('subject.txt', ({ text }) => txt.parse(text));
  const text = await from('body.txt', (file) => txt.parse(file.text));
  const body = await from('body.mjml', async (file) =>
    html.parse(await compileMjml(files, file, newsletter)),
  );
  return {
    manifest,
    render: (view) => ({
      subject: oneLine(txt.renderSync(subject, view)),
      text: txt.renderSync(text, view),
      html: html.renderSync(body, view),
    }),
  };
}
