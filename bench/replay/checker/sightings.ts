import { DateTime } from 'luxon';
import type { Sighting } from './evidence.ts';

const FEED_ITEM = /arXiv:(?<id>[\d.]+)v(?<version>\d+) Announce Type: (?<kind>new|cross|replace)/g;
const PAGE_ITEM =
  /arXiv:(?<id>[\d.]+)<\/a> \(?(?<kind>cross|replace)?.*\n.*\/html\/[\d.]+v(?<version>\d+)/g;
const API_ITEM = /<id>http:\/\/arxiv.org\/abs\/(?<id>[\d.]+)v(?<version>\d+)/g;

interface DailyPaper {
  paper: { id: string; upvotes: number; submittedOnDailyAt: string };
}

function onHuggingFace(entries: DailyPaper[], at: number): Sighting[] {
  return entries.map(({ paper: { id, upvotes, submittedOnDailyAt } }) => {
    return {
      at,
      id,
      upvotes,
      day: submittedOnDailyAt.slice(0, 10),
      kind: 'huggingface',
      version: 1,
    };
  });
}

function onDayPage(body: string): DailyPaper[] {
  const [, escaped = ''] = body.match(/"DailyPapers" data-props="([^"]*)"/) ?? [];
  return JSON.parse(escaped.replaceAll('&quot;', '"')).dailyPapers;
}

/** The entries of a reply that was served whole, with status 200. */
export function sightingsIn({ pathname }: URL, body: string, at: number): Sighting[] {
  if (pathname === '/api/daily_papers') return onHuggingFace(JSON.parse(body), at);
  if (pathname.startsWith('/papers/')) return onHuggingFace(onDayPage(body), at);
  const isPage = pathname.startsWith('/catchup/');
  const day = isPage
    ? pathname.slice(-10)
    : DateTime.fromMillis(at, { zone: 'America/New_York' }).toFormat('yyyy-MM-dd');
  const pattern = isPage ? PAGE_ITEM : pathname === '/api/query' ? API_ITEM : FEED_ITEM;
  return [...body.matchAll(pattern)].map(({ groups: { id = '', version, kind = 'new' } = {} }) => {
    return { at, id, day, kind: kind as Sighting['kind'], version: Number(version), upvotes: 0 };
  });
}
