import { DAY, type Evidence, HOUR, type Sighting, type Span, type Violation } from './evidence.ts';

export const LOOK_BACK = 15 * DAY;
/** A paper's look-back starts once it is curated, which is at most this long after it was served. */
const CURATION = HOUR;
const FIRST_NEWS_DAYS = 2;
/** A paper that was passed over needs at least this many upvotes to be offered again. */
const LEAST_TRENDING = 15;
/** Longer than any outage in the script. */
const LONGEST_FETCH = 4 * DAY;

export interface NewsPaper {
  id: string;
  /** When it was first served as news. */
  since: number;
  /** When it was first served with enough upvotes to be trending. */
  trendsFrom: number;
  /** The topics of each version that was served, latest first. */
  versions: { at: number; version: number; topics: string[] }[];
}

export interface News {
  byId: Map<string, NewsPaper>;
  /** The papers in some topics that a digest may hold, if it draws on the span. */
  within(topics: string[], reach: Span): NewsPaper[];
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function isNews({ id, kind, day }: Sighting, start: number): boolean {
  if (kind === 'replace' || day < dayOf(start - FIRST_NEWS_DAYS * DAY)) return false;
  const month = `20${id.slice(0, 2)}-${id.slice(2, 4)}`;
  return kind !== 'cross' || month >= dayOf(Date.parse(day) - 14 * DAY).slice(0, 7);
}

/** At the very edge of a digest's reach, a paper may be mailed and need not be. */
export function isWithin({ since }: NewsPaper, { from, until }: Span): boolean {
  return from - CURATION < since && since <= until;
}

export function newsFrom({ sightings, tags, span }: Evidence): News {
  const topicsOf = new Map(tags.map(({ id, topics }) => [id, topics]));
  const byId = new Map<string, NewsPaper>();
  for (const sighting of sightings) {
    const { id, at, version, upvotes } = sighting;
    const paper = byId.get(id) ?? { id, since: Infinity, trendsFrom: Infinity, versions: [] };
    byId.set(id, paper);
    if (isNews(sighting, span.from)) paper.since = Math.min(paper.since, at);
    if (upvotes >= LEAST_TRENDING) paper.trendsFrom = Math.min(paper.trendsFrom, at);
    if (version <= (paper.versions[0]?.version ?? 0)) continue;
    const topics = topicsOf.get(`${id}v${version}`);
    if (!topics) throw new Error(`${id}v${version} was served and not tagged`);
    paper.versions.unshift({ at, version, topics });
  }

  const byTopic = new Map<string, Set<NewsPaper>>();
  for (const paper of byId.values())
    for (const topic of paper.versions.flatMap(({ topics }) => topics))
      byTopic.set(topic, (byTopic.get(topic) ?? new Set()).add(paper));
  return {
    byId,
    within(topics, reach): NewsPaper[] {
      const found = new Set<NewsPaper>();
      for (const topic of topics)
        for (const paper of byTopic.get(topic) ?? []) {
          if (!isWithin(paper, reach)) continue;
          if (paper.versions.find((each) => each.at <= reach.until)?.topics.includes(topic))
            found.add(paper);
        }
      return [...found];
    },
  };
}

/** A list that Offprint never asks for is never served, so its papers would be owed to nobody. */
export function checkFetching({ published, sightings, span }: Evidence): Violation[] {
  const announced = sightings.filter(({ kind }) => kind === 'new' || kind === 'cross');
  const served = new Map(announced.toReversed().map(({ id, at }) => [id, at]));
  return published
    .map(({ id, at }) => ({ id, at: Math.max(at, span.from) + LONGEST_FETCH }))
    .filter(({ id, at }) => (served.get(id) ?? span.until) > at)
    .map(({ id, at }) => ({ promise: 'gap', at, reader: undefined, detail: `${id} not fetched` }));
}
