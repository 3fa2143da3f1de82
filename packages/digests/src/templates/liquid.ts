import { Liquid } from 'liquidjs';
import type { NewsletterView } from '../views/contract.ts';
import type { TemplateFiles } from './folders.ts';

/** Far more than any real digest takes. It stops a runaway loop from holding up a send. */
const RENDER_LIMIT_MS = 5000;

/**
 * The engine for one part of a mail. HTML escapes every value unless a template says `raw`, and an
 * unknown variable or filter is an error, never a blank.
 */
export function createLiquid(
  kind: 'html' | 'txt',
  files: TemplateFiles,
  newsletter: NewsletterView,
): Liquid {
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

  // `{{ item.paper | show: 'paper' }}` renders a partial that sees only `paper` and `newsletter`. So
  // the result is the same for every reader, and is made once for the whole send.
  const shown = new WeakMap<object, Map<string, string>>();
  function show(paper: object, partial: string): string {
    const own = shown.get(paper) ?? new Map<string, string>();
    const text = own.get(partial) ?? liquid.renderFileSync(partial, { paper });
    shown.set(paper, own.set(partial, text));
    return text;
  }
  liquid.registerFilter('show', { handler: show, raw: true });
  return liquid;
}
