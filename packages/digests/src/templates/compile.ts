import { describeError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import { type Liquid, LiquidError, type Token } from 'liquidjs';
import type { MailView, NewsletterView } from '../views/contract.ts';
import { needFile, type TemplateFiles } from './folders.ts';
import { createEngine, type Engine } from './liquid.ts';
import { type Manifest, readManifest } from './manifest.ts';
import { compileMjml } from './mjml.ts';
import { joinPieces, type Pieces } from './pieces.ts';
import { compileWithNotes, type Part } from './place-notes.ts';
import {
  MAX_PROBLEMS,
  type Place,
  TemplateError,
  type TemplateProblem,
  type TracedText,
  traced,
} from './problems.ts';
import { checkVariables } from './variables.ts';

export interface RenderedMail {
  subject: string;
  readonly html: string;
  readonly text: string;
  /** The same two, before they are joined. A send needs only these. */
  pieces: { html: Pieces; text: Pieces };
}

export interface Template {
  /** Undefined for a notice, which readers do not choose. */
  manifest: Manifest | undefined;
  /** Throws a `TemplateError`. */
  render(view: MailView): RenderedMail;
}

interface PartEngine extends Engine {
  kind: 'html' | 'txt';
  files: TemplateFiles;
}

function placeOf(
  token: Token,
  source: TracedText,
  { kind, files }: PartEngine,
  name = token.file,
): Place {
  const partial = name && files.get(`partials/${name}.${kind}`);
  return partial
    ? { path: partial.path, line: token.getPosition()[0] ?? 1 }
    : source.placeAt(token.begin);
}

function located(error: unknown, source: TracedText, engine: PartEngine): TemplateError {
  if (!LiquidError.is(error))
    return new TemplateError([{ ...source.placeAt(0), message: describeError(error) }]);
  const message = error.message.replace(/(, file:[\w-]+)?, line:\d+, col:\d+$/, '');
  return new TemplateError([{ ...placeOf(error.token, source, engine), message }]);
}

function compilePart(source: TracedText, engine: PartEngine, viewType: 'Digest' | 'Notice'): Part {
  const { liquid } = engine;
  const problems: TemplateProblem[] = [];
  let parsed: ReturnType<Liquid['parse']>;
  try {
    parsed = liquid.parse(source.text);
    checkVariables(liquid, parsed, viewType, (token, message, partial) => {
      if (problems.length < MAX_PROBLEMS)
        problems.push({ ...placeOf(token, source, engine, partial), message });
    });
  } catch (error) {
    throw located(error, source, engine);
  }
  if (problems.length > 0) throw new TemplateError(problems);
  const render = engine.renderer(parsed);
  return (view) => {
    try {
      return render(view);
    } catch (error) {
      throw located(error, source, engine);
    }
  };
}

function mailOf(subject: Pieces, pieces: RenderedMail['pieces']): RenderedMail {
  return {
    subject: oneLine(joinPieces(subject)),
    pieces,
    get html(): string {
      return joinPieces(pieces.html);
    },
    get text(): string {
      return joinPieces(pieces.text);
    },
  };
}

/** `id` is a folder, such as `digests/standard`. Throws a `TemplateError` about all its files. */
export async function compileTemplate(
  files: TemplateFiles,
  id: string,
  newsletter: NewsletterView,
): Promise<Template> {
  const problems: TemplateProblem[] = [];
  async function attempt<T>(step: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      problems.push(...error.problems);
      return undefined;
    }
  }
  const isDigest = id.startsWith('digests/');
  async function part(name: string, files: TemplateFiles): Promise<Part> {
    const file = needFile(files, id, name);
    const kind = name.endsWith('.mjml') ? 'html' : 'txt';
    const source =
      kind === 'html'
        ? await compileMjml(files, file, newsletter)
        : traced([[file.text, { path: file.path, line: 1 }]]);
    const engine = createEngine(kind, files, newsletter);
    return compilePart(source, { kind, files, ...engine }, isDigest ? 'Digest' : 'Notice');
  }
  const body = (name: string): Promise<Part> =>
    isDigest
      ? compileWithNotes(files, `${id}/${name}`, newsletter, (placed) => part(name, placed))
      : part(name, files);
  const manifest = isDigest ? await attempt(() => readManifest(files, id)) : undefined;
  const subject = await attempt(() => part('subject.txt', files));
  const text = await attempt(() => body('body.txt'));
  const html = await attempt(() => body('body.mjml'));
  if (!subject || !text || !html || problems.length > 0) throw new TemplateError(problems);
  return {
    manifest,
    render: (view) => mailOf(subject(view), { text: text(view), html: html(view) }),
  };
}
