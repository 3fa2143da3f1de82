import type { IncomingHttpHeaders } from 'node:http';
import type { Catalogue } from './catalogue.ts';

/** One request, as the simulated sites see it. */
export interface Visit {
  url: URL;
  headers: IncomingHttpHeaders;
  now: Date;
  catalogue: Catalogue;
  /** A fault that lies in the content of a well-formed reply. */
  twist: 'empty-page' | 'stale' | undefined;
  /** The most items in an arXiv feed, and on a catch-up page. */
  maxItems: number;
  /** How many days the search API is behind the feeds. */
  apiLagDays: number;
}

export function escapeMarkup(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}

export function numberIn({ searchParams }: URL, name: string, fallback: number): number {
  return Number(searchParams.get(name) ?? fallback);
}
