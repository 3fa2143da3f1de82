import { among, type Database } from '@offprint/database';
import { MOST_TYPED, nearestQuery, type Rewritten } from './nearest.ts';
import { dropped, type SearchQuery, withoutFillers, wordsIn } from './query.ts';
import { headingMatches, rankedIds } from './ranked-ids.ts';
import { readNames } from './read-names.ts';
import type { Scope } from './scope.ts';
import { respell } from './spelling.ts';
import { type Lexicon, lexiconOf, wordingsOf } from './wordings.ts';

/** Papers have slips too. So few of them, and a guess so much commoner, mean that the reader made the same. */
const FEW_PAPERS = 2;
const TIMES_COMMONER = 50;
/** A shorter word, or one with capitals or digits inside, is as likely a name. */
const ORDINARY_WORD = /^\p{L}\p{Ll}{5,}$/u;

/** With fewer words, too many titles have all but one. */
const LEAST_FOR_STRAY = 4;

export interface Found extends Rewritten {
  ids: number[];
}

/** Each word that no paper has as its likeliest guess, or else left out. */
async function likeliestQuery(lexicon: Lexicon, query: SearchQuery): Promise<Rewritten> {
  const rewritten: Rewritten = { query: { ...query, wanted: [] }, changes: [] };
  for (const clause of query.wanted) {
    const [wording] = await wordingsOf(lexicon, clause);
    if (wording) rewritten.query.wanted.push(wording.clause);
    rewritten.changes.push(...(wording?.changes ?? [dropped(clause)]));
  }
  return rewritten;
}

async function withoutSharedSlip(
  lexicon: Lexicon,
  query: SearchQuery,
): Promise<Rewritten | undefined> {
  for (const [at, clause] of query.wanted.entries())
    for (const word of wordsIn([
      clause.filter((term) => !term.isQuoted && !term.name && !term.isAuthor),
    ])) {
      const papers = lexicon.papersWith(word);
      if (papers > FEW_PAPERS || !ORDINARY_WORD.test(word.typed)) continue;
      const [guess] = await lexicon.guesses(word);
      if (!guess || guess.papers < TIMES_COMMONER * Math.max(1, papers)) continue;
      const wording = respell({ clause, changes: [] }, word, guess);
      const wanted = query.wanted.with(at, wording.clause);
      return { query: { ...query, wanted }, changes: wording.changes };
    }
  return undefined;
}

/** For a few words that only an abstract or two happen to have: the titles that have all but one of them. */
async function titlesButForOneWord(
  db: Database,
  scope: Scope,
  lexicon: Lexicon,
  { query, ids }: Found,
): Promise<Found | undefined> {
  if (query.wanted.length < LEAST_FOR_STRAY || query.wanted.length > MOST_TYPED) return undefined;
  if ((await headingMatches(db, { allowed: among('paperId', ids) }, query)).length > 0)
    return undefined;
  const nearest = await nearestQuery(db, scope, lexicon, query);
  if (nearest?.changes.length !== 1) return undefined;
  return { ...nearest, ids: await headingMatches(db, scope, nearest.query) };
}

/** The papers that match a query as typed. When those are none or too few, the nearest, and what was changed. */
export async function findForgivingly(
  db: Database,
  scope: Scope,
  parsed: SearchQuery,
  typed: string,
): Promise<Found> {
  const find = async (rewritten: Rewritten): Promise<Found> => ({
    ...rewritten,
    ids: await rankedIds(db, scope, rewritten.query, typed),
  });
  const query = withoutFillers(await readNames(db, parsed));
  const exact = await find({ query, changes: [] });
  if (exact.ids.length > FEW_PAPERS || query.wanted.length === 0) return exact;

  const lexicon = await lexiconOf(db, query.wanted);
  if (exact.ids.length > 0) {
    const respelt = await withoutSharedSlip(lexicon, query);
    const more = respelt
      ? await find(respelt)
      : await titlesButForOneWord(db, scope, lexicon, exact);
    const ids = [...new Set([...exact.ids, ...(more?.ids ?? [])])];
    return more && ids.length > exact.ids.length ? { ...more, ids } : exact;
  }

  const likeliest = await likeliestQuery(lexicon, query);
  if (likeliest.changes.length > 0) {
    // A corrected word may complete a name, as in "Y. LeCnu".
    const found = await find({ ...likeliest, query: await readNames(db, likeliest.query) });
    if (found.ids.length > 0) return found;
  }
  const nearest = await nearestQuery(db, scope, lexicon, query);
  const found = nearest && (await find(nearest));
  return found?.ids.length ? found : exact;
}
