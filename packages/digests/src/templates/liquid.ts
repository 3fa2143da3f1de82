import { languageIn, registerMessageFilters } from '@offprint/language';
import {
  Context,
  type Emitter,
  Liquid,
  Output,
  type Template,
  TypeGuards,
  toValue,
  toValueSync,
  Value,
} from 'liquidjs';
import type { NewsletterView } from '../views/contract.ts';
import type { TemplateFiles } from './folders.ts';
import type { Pieces, SharedText } from './pieces.ts';

/** Far more than any real digest takes. It stops a runaway loop from holding up a send. */
const RENDER_LIMIT_MS = 5000;
/** Shorter text is not worth a piece of its own. */
const LEAST_SHARED_LENGTH = 60;

/**
 * An emitter is given only strings, so it knows shared text by comparing with the latest to be made.
 * A paper that a later filter has changed is thus simply not shared.
 */
interface Latest {
  shared: SharedText;
}

type InLanguage = object & { language?: string };

/** Renders one part of a mail. */
export interface Engine {
  liquid: Liquid;
  /** Gives the text of `liquid.renderSync`, with the template's own text and each shown paper shared. */
  renderer(nodes: Template[]): (view: InLanguage) => Pieces;
}

/** Such as `{{ 'More like this' | t }}`, which stands under every paper of every mail. */
function isFixedMessage({ initial: { postfix }, filters }: Value): boolean {
  const isLiteral = postfix.length === 1 && TypeGuards.isQuotedToken(postfix[0]);
  return isLiteral && filters[0]?.name === 't' && filters.every(({ args }) => args.length === 0);
}

function oncePerLanguage(evaluate: (context: Context) => unknown): typeof evaluate {
  const known = new Map<string, unknown>();
  return (context) => {
    const language = languageIn(context);
    if (!known.has(language)) known.set(language, evaluate(context));
    return known.get(language);
  };
}

/**
 * Liquid runs each node as a generator, which is the largest cost of a send. A node's `render` may as
 * well be a plain function, so text and outputs, which are most nodes, are given one.
 */
function renderPlainly(nodes: Template[], latest: Latest): void {
  for (const node of nodes) {
    const [value] = node instanceof Output ? node.arguments() : [];
    if (value instanceof Value) {
      const evaluate = (context: Context): unknown => toValueSync(value.value(context));
      const output = isFixedMessage(value) ? oncePerLanguage(evaluate) : evaluate;
      node.render = (context, emitter): void => emitter.write(output(context));
    } else if (TypeGuards.isHTMLToken(node.token)) {
      const shared = { text: node.token.getContent() };
      node.render = (_context, emitter): void => {
        latest.shared = shared;
        emitter.write(shared.text);
      };
    } else if (node.children) renderPlainly(toValueSync(node.children(false, true)), latest);
  }
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  const plain = toValue(value);
  return Array.isArray(plain) ? plain.map(textOf).join('') : String(plain ?? '');
}

function renderPieces(liquid: Liquid, nodes: Template[], view: InLanguage, latest: Latest): Pieces {
  const pieces: Pieces = [];
  const emitter: Emitter = {
    buffer: '',
    write(value): void {
      if (value === latest.shared.text && value.length >= LEAST_SHARED_LENGTH) {
        if (this.buffer !== '') pieces.push(this.buffer);
        pieces.push(latest.shared);
        this.buffer = '';
      } else this.buffer += textOf(value);
    },
  };
  const globals = { ...liquid.options.globals, language: view.language };
  const context = new Context(view, liquid.options, { sync: true, globals }, { liquid });
  toValueSync(liquid.renderer.renderTemplates(nodes, context, emitter));
  return [...pieces, emitter.buffer];
}

/**
 * HTML escapes every value unless a template says `raw`, and an unknown variable or filter is an
 * error, never a blank.
 */
export function createEngine(
  kind: 'html' | 'txt',
  files: TemplateFiles,
  newsletter: NewsletterView,
): Engine {
  // Indentation would count towards Gmail's limit. Lines stay, as messages give their numbers.
  const partials = [...files].flatMap(([path, { text }]) => {
    const name = path.match(new RegExp(`^partials/(.+)\\.${kind}$`))?.[1];
    return name ? [[name, kind === 'html' ? text.replace(/^[ \t]+/gm, '') : text]] : [];
  });
  const liquid = new Liquid({
    templates: Object.fromEntries(partials),
    globals: { newsletter },
    outputEscape: kind === 'html' ? 'escape' : undefined,
    strictVariables: true,
    strictFilters: true,
    renderLimit: RENDER_LIMIT_MS,
    memoryLimit: 1e8,
    cache: true,
  });

  // `{{ item.paper | show: 'paper' }}` renders a partial that sees only `paper` and the globals. So
  // the result is the same for every reader of a language, and is made once for the whole send.
  const shown = new WeakMap<object, Map<string, SharedText>>();
  const latest: Latest = { shared: { text: '' } };
  function show(this: { context: Context }, paper: object, partial: string): string {
    const { globals } = this.context;
    const key = `${partial} ${languageIn(this.context)}`;
    const own = shown.get(paper) ?? new Map<string, SharedText>();
    latest.shared = own.get(key) ?? {
      text: liquid.renderFileSync(partial, { paper }, { globals }),
    };
    shown.set(paper, own.set(key, latest.shared));
    return latest.shared.text;
  }
  registerMessageFilters(liquid);
  liquid.registerFilter('show', { handler: show, raw: true });

  function renderer(nodes: Template[]): (view: InLanguage) => Pieces {
    renderPlainly(nodes, latest);
    return (view) => renderPieces(liquid, nodes, view, latest);
  }
  return { liquid, renderer };
}
