import { DAY, HOUR, isDay } from '@offprint/time';
import type { Answer } from '../stand-in.ts';
import type { SimulatedPaper } from './catalogue.ts';
import { escapeMarkup, numberIn, type Visit } from './site.ts';

const VOTING_TIME = 3 * DAY;

interface Listed {
  paper: SimulatedPaper;
  day: string;
  upvotes: number;
}

function listedSoFar({ catalogue, now }: Visit): Listed[] {
  return catalogue.papers.flatMap((paper) => {
    if (!paper.huggingface) return [];
    const { day, hour = 2, upvotes } = paper.huggingface;
    const age = now.getTime() - Date.parse(day) - hour * HOUR;
    const share = Math.min(1, age / VOTING_TIME);
    return age < 0 ? [] : { paper, day, upvotes: Math.round(upvotes * share) };
  });
}

function newestDay(listed: Listed[]): string | undefined {
  return listed
    .map(({ day }) => day)
    .sort()
    .at(-1);
}

/** Most upvoted first, so the order changes as votes come in. */
function entriesOn(listed: Listed[], wanted: string): object[] {
  return listed
    .filter(({ day }) => day === wanted)
    .sort((a, b) => b.upvotes - a.upvotes)
    .map(({ paper, day, upvotes }) => ({
      paper: {
        id: paper.arxivId,
        title: paper.title,
        summary: paper.abstract,
        upvotes,
        authors: paper.authors.map((name) => ({ name, hidden: false })),
        publishedAt: `${paper.announcedOn}T00:00:00.000Z`,
        submittedOnDailyAt: `${day}T00:00:00.000Z`,
      },
      publishedAt: new Date(Date.parse(paper.announcedOn) - 4 * HOUR).toISOString(),
      title: paper.title,
      numComments: 1,
    }));
}

function json(value: unknown, status = 200): Answer {
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  return { status, headers, body: JSON.stringify(value) };
}

/** `/api/daily_papers?date=&limit=&p=`. A date after the newest list is refused. */
export function huggingfaceApi(visit: Visit): Answer {
  const listed = listedSoFar(visit);
  const newest = newestDay(listed) ?? '2023-05-04';
  const day = visit.url.searchParams.get('date') ?? newest;
  const [page, limit] = [numberIn(visit.url, 'p', 0), numberIn(visit.url, 'limit', 50)];
  if (!isDay(day) || limit > 100) return json({ error: 'Invalid query' }, 400);
  if (day > newest)
    return json({ error: `"date" must be less than or equal to "${newest}T00:00:00.000Z"` }, 400);
  const entries = visit.twist === 'empty-page' ? [] : entriesOn(listed, day);
  return json(entries.slice(page * limit, (page + 1) * limit));
}

/** `/papers/date/2026-08-12`. For a day with no list, it shows the last list before it. */
export function huggingfacePage(visit: Visit): Answer {
  const wanted = visit.url.pathname.split('/').at(-1) ?? '';
  const listed = listedSoFar(visit).filter(({ day }) => day <= wanted);
  const day = newestDay(listed) ?? wanted;
  const properties = { date: `${day}T00:00:00.000Z`, dailyPapers: entriesOn(listed, day) };
  const body = `<!doctype html><html><body><div data-target="DailyPapersBannerSubscribe" data-props="{}"></div>
<div data-target="DailyPapers" data-props="${escapeMarkup(JSON.stringify(properties))}"></div></body></html>`;
  return { headers: { 'content-type': 'text/html; charset=utf-8' }, body };
}
