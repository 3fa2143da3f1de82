import { assetPath } from '@offprint/assets';
import { MAX_HTML_BYTES } from '@offprint/delivery';
import type { RenderedMail } from '@offprint/digests';
import { Liquid } from 'liquidjs';
import { encodedSize, kilobytes } from './inspect.ts';
import type { Showing } from './workbench.ts';

export const VIEWS = ['desktop', 'phone', 'dark', 'unstyled', 'text'] as const;
export type ViewName = (typeof VIEWS)[number];

const liquid = new Liquid({ root: assetPath('site', 'preview'), outputEscape: 'escape' });

export function previewPage(showing: Showing, view: ViewName, version: string): string {
  const current = { template: showing.id, data: showing.data, view };
  const menu = (name: string, key: keyof typeof current, values: readonly string[]): object => ({
    name,
    links: values.map((value) => ({
      name: value.replace(/.*\//, ''),
      query: String(new URLSearchParams({ ...current, [key]: value })),
      isCurrent: value === current[key],
    })),
  });
  const bytes = showing.mail ? encodedSize(showing.mail) : 0;
  return liquid.renderFileSync('page.liquid', {
    ...showing,
    view,
    version,
    bytes,
    limit: MAX_HTML_BYTES,
    size: `${kilobytes(bytes)} of ${kilobytes(MAX_HTML_BYTES)}`,
    query: String(new URLSearchParams(current)),
    menus: [
      menu('Template', 'template', showing.ids),
      menu('Data', 'data', showing.dataNames),
      menu('View', 'view', VIEWS),
    ],
  });
}

/** The HTML as a kind of mail program would treat it, whatever the browser's own colour scheme. */
export function htmlAsSeen({ html }: RenderedMail, view: ViewName): string {
  const [always, never] = ['(min-width: 0)', '(max-width: 0)'];
  const styled = view === 'unstyled' ? html.replace(/<style\b[\s\S]*?(<\/style>|$)/g, '') : html;
  return styled
    .replace(/\(\s*prefers-color-scheme\s*:\s*(dark|light)\s*\)/g, (_query, scheme) =>
      (scheme === 'dark') === (view === 'dark') ? always : never,
    )
    .replace('<head>', '<head><base target="_blank">');
}
