import type { Database } from '@offprint/database';
import { authorWords, EVERY_PAPER, wordPairs } from '@offprint/papers';
import { dayIn } from '@offprint/time';
import { createTaggerLoader, listTopics } from '@offprint/topics';
import { plainWords } from '@offprint/words';
import { sql } from 'kysely';

// Synthetic papers, written straight to the tables. They have the bulk of real ones, and no meaning.

export const FILLER_SOURCE = 'synthetic-filler';
const PER_DAY = 700;
const KEYS_PER_PAPER = 14;
const CHUNK = 25_000;
/** Text is put together from this many lines of each kind, so that each is stemmed only once. */
const LINES = 20_000;
const SENTENCES_PER_ABSTRACT = 8;

const COMMON = `the of and a to in we that for on with is this by models model as from language our
  are learning an data which training large performance across based can method framework results
  tasks these methods propose show approach while reasoning using over through neural existing
  evaluation benchmark introduce image generation information analysis experiments accuracy agents
  dataset network novel visual systems efficient state attention optimization inference transformer
  representation policy features semantic robust graph detection diffusion video retrieval`;
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((first) => [...'aeiou'].map((end) => first + end));

function inventedWord(rank: number): string {
  const syllable = SYLLABLES[rank % SYLLABLES.length] ?? '';
  return rank < SYLLABLES.length
    ? syllable
    : syllable + inventedWord(Math.floor(rank / SYLLABLES.length));
}

type Line = Record<'title' | 'sentence' | 'names', string>;

/** Each line as a title, a sentence and two names. Words and names follow Zipf's law. */
function inventLines(phrases: string[]): Line[] {
  let state = 1;
  const zipf = (size: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor(size ** (state / 2 ** 32)) - 1;
  };
  const real = [...new Set([...COMMON.split(/\s+/), ...phrases.join(' ').split(' ')])];
  const words = (length: number, skipped = 0): string =>
    Array.from({ length }, () => skipped + zipf(100_000))
      .map((rank) => real[rank] ?? inventedWord(rank))
      .join(' ');
  const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  const name = (): string =>
    [5000, 50_000].map((size) => capital(inventedWord(200 + zipf(size)))).join(' ');
  return Array.from({ length: LINES }, (_, at) => {
    const phrase = phrases[at % (8 * phrases.length)];
    return {
      title: capital([words(4, 10), phrase].filter(Boolean).join(' ')),
      sentence: `${capital([words(22), phrase].filter(Boolean).join(' '))}.`,
      names: `${name()}, ${name()}`,
    };
  });
}

/** Counts each word for as many of `count` papers as are likely to draw a line that has it. */
async function storeVocabulary(db: Database, lines: Line[], count: number): Promise<void> {
  const draws = { title: 2, sentence: SENTENCES_PER_ABSTRACT, names: 3 };
  const expected = new Map([[EVERY_PAPER, Number.POSITIVE_INFINITY]]);
  for (const line of lines)
    for (const part of ['title', 'sentence', 'names'] as const)
      for (const word of new Set(plainWords(line[part]).split(' ')))
        expected.set(word, (expected.get(word) ?? 0) + draws[part] / LINES);
  const papers = [...expected.values()].map((times) => Math.ceil(count * (1 - Math.exp(-times))));
  await sql`
    insert into vocabulary select * from unnest(${[...expected.keys()]}::text[], ${papers}::integer[])
    on conflict (word) do update set papers = vocabulary.papers + excluded.papers`.execute(db);
}

async function storeLines(db: Database, invented: Line[]): Promise<void> {
  const pairsOf = (text: string): number[] => wordPairs(plainWords(text));
  const lines = invented.map((line, n) => ({
    n,
    ...line,
    t: plainWords(line.title),
    s: plainWords(line.sentence),
    a: authorWords(line.names.split(', ')),
    tp: pairsOf(line.title),
    sp: pairsOf(line.sentence),
    ap: pairsOf(line.names),
  }));
  await sql`
    create temporary table lines on commit drop as
    select n, title, sentence, names, tp, sp, ap, setweight(to_tsvector('offprint', t), 'A') as title_words,
      setweight(to_tsvector('offprint', a), 'B') as name_words, to_tsvector('offprint', s) as words
    from json_to_recordset(${JSON.stringify(lines)}::json)
      as line (n integer, title text, sentence text, names text, t text, s text, a text,
        tp smallint[], sp smallint[], ap smallint[])
  `.execute(db);
  await sql`alter table lines add primary key (n)`.execute(db);
}

/** Joins one of `lines`, chosen by hash, as each of `l0`, `l1` and so on. */
function eachLine(text: (alias: string, at: number) => string, separator: string): unknown {
  const parts = Array.from({ length: SENTENCES_PER_ABSTRACT }, (_, at) => text(`l${at}`, at));
  return sql.raw(parts.join(separator));
}

const JOIN_LINES = eachLine(
  (alias, at) => `join lines ${alias} on ${alias}.n = abs(hashint4(id * 8 + ${at}) % ${LINES})`,
  ' ',
);

/** The `n`th filler paper has the listing id `first + n`. Later ones are older. */
async function fillChunk(
  db: Database,
  { first, from, to, lastDay }: { first: number; from: number; to: number; lastDay: string },
): Promise<void> {
  const ids = sql`generate_series(${first + from}::integer, ${first + to - 1}::integer) as id`;
  // The rows refer to each other, which one statement allows. No real arXiv id begins with 00.
  await sql`
    with made as (
      select id, l0.title || ' for ' || lower(l1.title) as title,
        concat_ws(' ', ${eachLine((alias) => `${alias}.sentence`, ', ')}) as abstract,
        string_to_array(concat_ws(', ', l2.names, l3.names, l4.names), ', ') as authors,
        to_char(id / 100000, 'FM0000') || '.' || to_char(id % 100000, 'FM00000') as arxiv_id,
        array[(array['cs.AI', 'cs.CL', 'cs.CV', 'cs.LG'])[1 + id % 4]] as categories,
        ${lastDay}::date - (id - ${first}::integer) / ${PER_DAY}::integer as day,
        case when id % 25 = 0 then id % 97 end as upvotes
      from ${ids} ${JOIN_LINES}
    ), listed as (
      insert into listings (id, paper_id, source, external_id, standing, title, abstract, authors,
        arxiv_id, categories, upvotes, listed_on, first_seen_at, pending)
      overriding system value
      select id, id, ${FILLER_SOURCE}, arxiv_id, 'news', title, abstract, authors,
        arxiv_id, categories, upvotes, day, day, false from made
    )
    insert into papers (id, lead_listing_id, title, abstract, authors, arxiv_id, categories, upvotes,
      listed_on, is_news, eligible_at, needs_tags, text_hash)
    select id, id, title, abstract, authors, arxiv_id, categories, upvotes,
      day, true, day, false, left(md5(title), 16) from made`.execute(db);
  await sql`
    insert into paper_words (paper_id, heading, whole, pairs)
    select id, heading, heading || ${eachLine((alias) => `${alias}.words`, ' || ')},
      l0.tp || l1.tp || l2.ap || l3.ap || l4.ap || ${eachLine((alias) => `${alias}.sp`, ' || ')}
    from ${ids} ${JOIN_LINES}, lateral (
      select l0.title_words || l1.title_words || l2.name_words || l3.name_words || l4.name_words
    ) as parts (heading)`.execute(db);
}

/** Most keys are a paper's own. Two of them, like those of a team, are shared with a few others. */
async function fillKeysAndTags(db: Database, first: number, count: number): Promise<void> {
  const ids = sql`generate_series(${first}::integer, ${first + count - 1}::integer) as id`;
  await sql`
    insert into listing_keys (listing_id, key)
    select id, hashint8(case when k <= 2 then -(id % 60000) else id end * 16::bigint + k) as key
    from ${ids}, generate_series(1, ${KEYS_PER_PAPER}::integer) as k
    order by key on conflict do nothing`.execute(db);
  await sql`
    insert into paper_topics (paper_id, topic, score, phrases, is_retag)
    select id, slug, 0.5 + id % 50 / 100.0, phrases[1:2], false
    from ${ids}, topics where hashtext(slug || id) % 50 = 0`.execute(db);
  await sql`insert into papers_to_describe (paper_id) select id from ${ids}`.execute(db);
  const { version } = await createTaggerLoader(db)();
  await sql`insert into taggings (paper_id, version) select id, ${version} from ${ids}`.execute(db);
}

/** Building an index once is many times quicker than keeping it up row by row. */
async function withoutSearchIndexes(db: Database, work: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ indexname: string; indexdef: string }>`
    select indexname, indexdef from pg_indexes
    where tablename = 'paper_words' and indexdef like '%USING gin%'`.execute(db);
  for (const { indexname } of rows) await sql`drop index ${sql.id(indexname)}`.execute(db);
  await work();
  for (const { indexdef } of rows) await sql.raw(indexdef).execute(db);
}

/**
 * Adds `count` curated papers, with candidate keys, search words and tags, at 700 a day going back
 * from `lastDay`. Titles and abstracts hold the topics' phrases. It leaves the tables unanalysed,
 * and the terms for related work to `describeOlderPapers`.
 */
export async function fillStore(
  database: Database,
  count: number,
  lastDay = dayIn('UTC', new Date()),
): Promise<void> {
  await database.transaction().execute(async (db) => {
    await sql`set local maintenance_work_mem = '256MB'`.execute(db);
    await sql`set local jit = off`.execute(db);
    const phrases = (await listTopics(db)).flatMap((topic) => topic.phrases);
    const lines = inventLines(phrases);
    await storeLines(db, lines);
    await storeVocabulary(db, lines, count);
    const { rows } = await sql<{ first: number }>`
      select setval(name, nextval(name) + ${count}) - ${count} as first
      from pg_get_serial_sequence('listings', 'id') as name`.execute(db);
    const first = rows[0]?.first ?? 1;
    await withoutSearchIndexes(db, async () => {
      for (let from = 0; from < count; from += CHUNK)
        await fillChunk(db, { first, from, to: Math.min(count, from + CHUNK), lastDay });
    });
    await fillKeysAndTags(db, first, count);
  });
}
