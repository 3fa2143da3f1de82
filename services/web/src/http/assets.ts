import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { assetPath } from '@offprint/assets';
import { type NewsletterView, newsletterView } from '@offprint/digests';
import { z } from 'zod';
import type { App, Site } from '../site.ts';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

function font(family: string): Buffer {
  const path = `@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`;
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

/** How the assets that show the accent take it in. */
const TINTS: Record<string, (content: string, shades: NewsletterView) => string> = {
  'site.css': (css, { accentOnLight, accentOnDark }) =>
    `:root { --brand: ${accentOnLight}; --brand-on-dark: ${accentOnDark}; }\n${css}`,
  'icon.svg': (svg, { accentOnLight }) => svg.replace('currentColor', accentOnLight),
};
/** Pages name the accent in the address, so that no cache holds a new one back. */
const querystring = z.object({
  accent: z
    .string()
    .regex(/^#[\da-f]{6}$/i)
    .optional(),
});

/** Everything that a page loads comes from here, so that readers' browsers talk to nobody else. */
export function serveAssets(app: App, { settings }: Site): void {
  const read = (...path: string[]): string => readFileSync(assetPath('site', ...path), 'utf8');
  const styles = readdirSync(assetPath('site', 'styles'))
    .sort()
    .map((name) => read('styles', name));
  const assets = {
    'site.css': styles.join('\n'),
    'site.js': read('site.js'),
    'topic-editor.js': read('topic-editor.js'),
    'icon.svg': read('icon.svg'),
    'serif.woff2': font('source-serif-4'),
    'sans.woff2': font('source-sans-3'),
  };
  for (const [name, content] of Object.entries(assets)) {
    const hash = createHash('sha256').update(content).digest('base64url').slice(0, 16);
    const tint = TINTS[name];
    app.get(`/assets/${name}`, { schema: { querystring } }, (request, reply) => {
      const { accent = settings.newsletter.accent } = request.query;
      const etag = `"${hash}${tint ? accent : ''}"`;
      reply.headers({
        etag,
        'cache-control': 'public, max-age=600',
        'content-type': TYPES[extname(name)],
      });
      return request.headers['if-none-match'] === etag
        ? reply.status(304).send()
        : reply.send(
            tint?.(String(content), newsletterView({ ...settings.newsletter, accent })) ?? content,
          );
    });
  }
}
