import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { assetPath } from '@offprint/assets';
import { groupBy } from '@offprint/collections';
import { type Environment, readSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { buildDigests, createCurator, trainTastes } from '@offprint/flows';
import { createLogger, type Instance, openInstance } from '@offprint/instance';
import type { Entry } from '@offprint/sources';
import { DAY, dayIn } from '@offprint/time';
import { sql } from 'kysely';
import { testClock } from '../packages/testing/src/clock.ts';
import { ABOUT, addPapers } from '../packages/testing/src/fixtures.ts';
import { seededRandom, shuffled } from '../packages/topics/src/tagger/logistic.ts';

export type WorkloadPaper = Pick<Entry, 'title' | 'authors'> & Partial<Entry>;

export const PAPERS_PER_DIGEST = 12;
export const CORPUS = assetPath('..', 'shared', 'corpus', 'papers.jsonl.gz');
/** A listing day of ordinary size. */
const LAST_DAY = '2026-07-31';
const FAR_AHEAD = new Date('2200-01-01');

export function inventedDay(day: number, size: number): WorkloadPaper[] {
  const abstracts = [ABOUT.rlvr, ABOUT.speech, ABOUT['multimodal-agents']];
  return Array.from({ length: size }, (_, index) => ({
    title: `Invented study ${day * size + index} of a problem that has long stood open`,
    authors: ['Ada', 'Bo', 'Cy'].map((name) => `${name} Author${day * size + index}`),
    abstract: abstracts[index % abstracts.length],
  }));
}

/** Oldest first: real listing days when the corpus is there, and invented ones otherwise. */
export function listingDays(count: number): WorkloadPaper[][] {
  if (!existsSync(CORPUS)) return Array.from({ length: count }, (_, day) => inventedDay(day, 300));
  const lines = gunzipSync(readFileSync(CORPUS)).toString().trim().split('\n');
  const papers = lines.map((line) => JSON.parse(line)).filter((p) => p.publishedAt <= LAST_DAY);
  const days = [...groupBy(papers, (paper) => paper.publishedAt).values()].slice(-count);
  return days.map((day) =>
    day.map(({ title, abstract, authors, arxivId, url, categories = [] }) => ({
      categories,
      title,
      abstract,
      authors,
      arxivId,
      url,
      pdfUrl: `https://arxiv.org/pdf/${arxivId}`,
    })),
  );
}

export function openQuietly(environment: Environment): Promise<Instance> {
  const settings = readSettings({ OFFPRINT_OFFLINE: '1', ...environment });
  return openInstance(settings, 'command', {
    log: createLogger({ level: 'error', format: 'text' }),
  });
}

/** Each follows three of the topics that have papers. None is due. */
async function addReaders(db: Database, count: number): Promise<void> {
  const { rows } = await sql<{ topic: string }>`
    select topic from paper_topics group by topic having count(*) >= 4 order by topic`.execute(db);
  const [slugs, random] = [rows.map(({ topic }) => topic), seededRandom(1)];
  const choices = Array.from({ length: count }, () => shuffled([...slugs], random).slice(0, 3));
  await sql`
    insert into subscribers (email, status, topics, hour, time_zone, length, next_digest_at, created_at)
    select 'reader' || number || '@example.org', 'active', string_to_array(topics, ','), 7, 'UTC',
      ${PAPERS_PER_DIGEST}, ${FAR_AHEAD}, now()
    from unnest(${choices.map(String)}::text[]) with ordinality as choice (topics, number)
  `.execute(db);
}

/** Curates each day's papers. All but the last day's have been sent, and so fill the ledger. */
export async function fillInstance(
  instance: Instance,
  days: WorkloadPaper[][],
  readers: number,
): Promise<void> {
  const { db } = instance;
  for (const [index, papers] of days.entries()) {
    const daysAgo = days.length - 1 - index;
    const past = { ...instance, clock: testClock(new Date(Date.now() - daysAgo * DAY)) };
    const listedOn = dayIn('UTC', past.clock.now());
    await addPapers(
      past,
      papers.map((paper) => ({ ...paper, listedOn })),
    );
    if (index === 0) await addReaders(db, readers);
    if (daysAgo === 0) break;
    past.clock.advance(1000);
    await buildDigests(past, { occasion: 'now' });
    await sql`update deliveries set state = 'submitted' where state = 'queued'`.execute(db);
  }
  await createCurator(instance).thread();
}

/**
 * Gives each reader an interest, and 50 to 200 votes of their own on papers of their topics from before
 * today: likes in the first topic, and twice as many dislikes in the others. Then trains their models.
 */
export async function addTastes(instance: Instance): Promise<void> {
  const { db } = instance;
  await sql`
    insert into taste_items (subscriber_id, kind, listing_id, arxiv_id, title, abstract, text_hash, created_at)
    select reader.id, kind, lead_listing_id, arxiv_id, title, abstract, text_hash, now()
    from subscribers reader, (values ('like', 1), ('dislike', 2)) as votes (kind, thirds), lateral (
      select id from papers left join lateral (
        select true as is_near from paper_topics where paper_id = papers.id
          and case kind when 'like' then topic = reader.topics[1] else topic = any(reader.topics[2:]) end limit 1) near on true
      where listed_on < current_date and (id % 3 = reader.id % 3) = (kind = 'like')
      order by is_near, hashint4(id * 7919 + reader.id) limit thirds * (51 + reader.id * 37 % 150) / 3
    ) chosen join papers on papers.id = chosen.id`.execute(db);
  await sql`
    insert into taste_items (subscriber_id, kind, title, text_hash, created_at)
    select distinct on (subscriber_id) subscriber_id, 'interest', title, text_hash, now()
    from taste_items where kind = 'like'`.execute(db);
  await db.updateTable('subscribers').set({ tasteVersion: 1 }).execute();
  await sql`analyze`.execute(db);
  await trainTastes(instance);
}

/** Makes everyone's scheduled digest due, as their hour would. A fifth of voters have just voted again. */
export async function makeEveryoneDue(db: Database, since: Date = new Date()): Promise<void> {
  const due = { nextDigestAt: since, lastScheduledAt: null, lastScheduledOn: null };
  const tasteVersion = sql<number>`taste_version + (taste_version > 0 and id % 5 = 0)::integer`;
  await db
    .updateTable('subscribers')
    .set({ ...due, tasteVersion })
    .execute();
}

export async function isSendOver(db: Database): Promise<boolean> {
  // Ordered, so that each is one step along an index, however stale the statistics.
  const { rows } = await sql<{ isOver: boolean }>`
    select (select min(next_digest_at) > now() from subscribers where status = 'active')
      and (select min(priority) from deliveries where state = 'queued' and channel_id is null) is null
      and (select min(id) from deliveries where state = 'sending' and channel_id is null) is null as is_over`.execute(
    db,
  );
  return rows[0]?.isOver === true;
}
