import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import {
  bareText,
  type Clause,
  dropped,
  parseQuery,
  type QueryChange,
  type SearchQuery,
  withoutFillers,
} from './query.ts';
import type { Scope } from './scope.ts';
import type { Wording } from './spelling.ts';
import { allOf, anyOf, clauseQuery, exclusions, indexQuery, type WordsColumn } from './tsquery.ts';
import { type Lexicon, shareOf, wordingsOf } from './wordings.ts';

// When no paper has all of a query, the one that has most of it decides what is kept. So a stray word,
// a slip that makes another word, and the journal and pages of a reference all take one path.

/** More clauses are pasted text: there a minus may be a dash, and a stray word is not worth a guess. */
export const MOST_TYPED = 7;
/** A word or two more seldom narrows a search further. */
const RAREST_USED = 5;
const LONGEST_RUN = 4;
const PAPERS_PER_PROBE = 12;
/** A guess counts for less than a word as typed, and a title or author for more than an abstract. */
const WORTH = { guess: 0.8, heading: 1.4, anyClause: 3 };

export interface Rewritten {
  query: SearchQuery;
  changes: QueryChange[];
}

interface Part {
  typed: Clause;
  wordings: Wording[];
  share: number;
}

/** For each of some queries, where one paper has it: 0 nowhere, 1 in the abstract, 2 in the heading. */
type Places = number[];

const anyWording = ({ wordings }: Part): string =>
  anyOf(wordings.flatMap(({ clause }) => clause.map(indexQuery)));

/** From each part, as many neighbours as make a chance match unlikely. Some run lies within the title. */
function runsOf(parts: Part[], papers: number): Part[][] {
  return parts.flatMap((_, start) => {
    let expected = papers;
    const run: Part[] = [];
    for (const part of parts.slice(start, start + LONGEST_RUN)) {
      run.push(part);
      expected *= part.share;
      if (expected < PAPERS_PER_PROBE / 2) return [run];
    }
    return run.length === LONGEST_RUN ? [run] : [];
  });
}

/** A few papers for each probe. */
function probing(
  column: WordsColumn,
  probes: Part[][],
  where: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const texts = probes
    .filter((parts) => parts.length > 0)
    .map((parts) => allOf(parts.map(anyWording)));
  return sql`
    select paper_id from unnest(${[...new Set(texts)]}::text[]) as probe, lateral (
      select paper_id from paper_words
      where ${sql.ref(column)} @@ to_tsquery('offprint', probe) and ${where} limit ${PAPERS_PER_PROBE}
    ) as few`;
}

async function placesIn(
  db: Database,
  papers: RawBuilder<unknown>,
  queries: string[],
): Promise<Places[]> {
  const { rows } = await sql<{ places: Places }>`
    with asked as materialized (
      select to_tsquery('offprint', text) as query, place
      from unnest(${queries}::text[]) with ordinality as given (text, place))
    select array(
      select case when heading @@ query then 2 when whole @@ query then 1 else 0 end
      from asked order by place) as places
    from paper_words where paper_id = any(array(${papers})) order by paper_id desc`.execute(db);
  return rows.map(({ places }) => places);
}

/** The wording in which a paper has each part, if any, and what they are worth together. */
function fit(
  parts: Part[],
  placeOf: (clause: Clause) => number,
): { kept: (Wording | undefined)[]; worth: number } {
  let worth = 0;
  const kept = parts.map(({ wordings, share }) => {
    const wording = wordings.find(({ clause }) => placeOf(clause) > 0);
    if (wording)
      worth +=
        (WORTH.anyClause - Math.log10(Math.min(1, share))) *
        (wording.changes.length > 0 ? WORTH.guess : 1) *
        (placeOf(wording.clause) > 1 ? WORTH.heading : 1);
    return wording;
  });
  return { kept, worth };
}

/** A long quotation is most often a title, and may be a word out. */
function unquote({ wanted }: SearchQuery): { clauses: Clause[]; quotes: Clause[] } {
  const isLong = ([term, other]: Clause): boolean =>
    Boolean(term?.isQuoted && !other && !term.name && term.typed.trim().split(/\s+/).length > 3);
  const inWords = (clause: Clause): Clause[] =>
    withoutFillers(parseQuery(clause[0]?.typed.replace(/(^|\s)-+/g, ' ') ?? '').query).wanted;
  return {
    clauses: wanted.flatMap((clause) => (isLong(clause) ? inWords(clause) : [clause])),
    quotes: wanted.filter(isLong),
  };
}

/** The query, less what the nearest paper lacks and with the spellings that it has. */
export async function nearestQuery(
  db: Database,
  { allowed }: Scope,
  lexicon: Lexicon,
  query: SearchQuery,
): Promise<Rewritten | undefined> {
  const { clauses, quotes } = unquote(query);
  const isTyped = clauses.length <= MOST_TYPED;
  const parts: Part[] = [];
  for (const typed of clauses) {
    const wordings = await wordingsOf(lexicon, typed, isTyped);
    const share = wordings.reduce((sum, { clause }) => sum + shareOf(lexicon, clause), 0);
    parts.push({ typed, wordings, share });
  }
  const known = parts.filter(({ wordings }) => wordings.length > 0);
  const rarest = known.toSorted((a, b) => a.share - b.share).slice(0, RAREST_USED);
  const excluded = exclusions(isTyped ? query.unwanted : []);
  const where = excluded[0]
    ? sql`${allowed} and (whole @@ to_tsquery('offprint', ${allOf(excluded)})) is true`
    : allowed;
  const allButOne = rarest.map((left) => rarest.filter((part) => part !== left));
  const pools = [
    sql`${probing('whole', [known.length > MOST_TYPED ? rarest : known, ...allButOne], where)} union ${probing('heading', runsOf(known, lexicon.papers), where)}`,
    probing(
      'whole',
      rarest.map((part) => [part]),
      where,
    ),
  ];
  const unwanted = query.unwanted.map((term) => [term]);
  const asked = [
    ...known.flatMap(({ wordings }) => wordings.map(({ clause }) => clause)),
    ...unwanted,
  ];
  for (const pool of pools) {
    const fits = (await placesIn(db, pool, asked.map(clauseQuery))).map((places) => {
      const placeOf = (clause: Clause): number => places[asked.indexOf(clause)] ?? 0;
      return { ...fit(parts, placeOf), placeOf };
    });
    const [best] = fits.sort((a, b) => b.worth - a.worth);
    if (!best || best.worth === 0) continue;
    const lifted = unwanted.filter((clause) => best.placeOf(clause) > 0).flat();
    return {
      query: {
        wanted: best.kept.flatMap((wording) => (wording ? [wording.clause] : [])),
        unwanted: query.unwanted.filter((term) => !lifted.includes(term)),
      },
      changes: [
        ...quotes.map((quote) => ({ ...dropped(quote), kind: 'unquoted' as const })),
        ...parts.flatMap(({ typed }, at) => best.kept[at]?.changes ?? dropped(typed)),
        ...lifted.map((term) => ({ ...dropped([term]), typed: `-${bareText(term)}` })),
      ],
    };
  }
  return undefined;
}
