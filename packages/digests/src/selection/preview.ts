import type { Database, DigestReason } from '@offprint/database';
import type { Paper } from '@offprint/papers';
import {
  offThread,
  papersToAskAbout,
  readableShare,
  readTastes,
  type Scores,
  scorePapers,
  splitInterest,
  type Taste,
  type TasteModel,
  tierOf,
  trainModels,
} from '@offprint/relevance';
import { sectionsOf } from '@offprint/subscribers';
import { candidatesAmong, choosePapers } from './choose.ts';
import { type Contents, contentsOf } from './contents.ts';
import { MOST_PICKS } from './draft.ts';
import type { NewDigest } from './ledger.ts';
import { findMatches, hasLikings, type SelectionPreferences } from './matches.ts';
import type { Pool, PoolPaper } from './pool.ts';
import { knownPapers, knownTest, type ReaderTaste, watchedDrafts } from './tastes.ts';

/** Settings that need not be saved. With `id`, that reader's votes and seed papers count too. */
export interface PreviewChoices extends SelectionPreferences {
  id?: number;
  interests: string[];
  seedPapers?: (Paper | PoolPaper)[];
}

/** The taste that the settings would give. What is not stored is known by a negative key. */
export async function tasteUnder(
  db: Database,
  pool: Pool,
  choices: PreviewChoices,
): Promise<{ taste?: ReaderTaste; unsaved: Map<number, DigestReason> }> {
  const { id = 0, seedPapers = [] } = choices;
  const unsaved = new Map<number, DigestReason>();
  const keyOf = (reason: DigestReason): number => -unsaved.set(-unsaved.size - 1, reason).size;
  const [stored] = (await readTastes(db, [{ ...choices, id }])) as [Taste];
  const described = seedPapers.length > 0 ? await offThread('describe', seedPapers) : [];
  const seeds = described.map((paper, place) => ({
    key: keyOf({ kind: 'seed', text: seedPapers[place]?.title ?? '' }),
    paper,
  }));
  const interests = choices.interests.map((text) => ({
    key: keyOf({ kind: 'interest', text }),
    text,
  }));
  const given = { ...stored, interests: interests.reverse(), liked: [...seeds, ...stored.liked] };
  const drafts = (await watchedDrafts(db, [id]))(id);
  if (interests.length + given.liked.length + given.disliked.length + drafts.length === 0)
    return { unsaved };
  const [model] = (await trainModels([given], await pool.index())) as [TasteModel];
  const known = (await knownPapers(db, [id]))(id);
  known.listingIds.push(...seedPapers.map(({ leadListingId }) => leadListingId));
  return { taste: { model, known, drafts }, unsaved };
}

/** What one digest of the pool's papers would be. */
export async function previewDigest(
  db: Database,
  pool: Pool,
  choices: PreviewChoices,
  localDate: string,
): Promise<NewDigest> {
  const { taste, unsaved } = await tasteUnder(db, pool, choices);
  const terms = { freshFrom: pool.loadedAt, hasLikings: hasLikings(taste) };
  const choice = choosePapers(
    candidatesAmong(await findMatches(pool, choices, taste), terms),
    choices.length,
    2 * MOST_PICKS,
  );
  const [contents] = (await contentsOf(db, [choice], unsaved)) as [Contents];
  contents.extras.isWeekly = true;
  if (terms.hasLikings) contents.extras.mood = choice.picks > 0 ? 'usual' : 'quiet';
  return {
    ...contents,
    subscriberId: choices.id ?? 0,
    localDate,
    scheduled: false,
    createdAt: pool.loadedAt,
  };
}

/** What one interest does. A count is null where it asks for nothing of the kind. */
export interface InterestReach {
  text: string;
  readable: ReturnType<typeof readableShare>;
  finds: number | null;
  keepsOut: number | null;
}

export async function reachOfInterests(pool: Pool, interests: string[]): Promise<InterestReach[]> {
  if (interests.length === 0) return [];
  const index = await pool.index();
  const parts = interests.map(splitInterest);
  const scoresFor = async (lists: string[][]): Promise<Scores[]> => {
    const tastes = lists.map((texts) => ({
      topics: [],
      interests: texts.map((text, key) => ({ key, text })),
      liked: [],
      disliked: [],
    }));
    return (await trainModels(tastes, index)).map((model) => scorePapers(model, index));
  };
  const alone = await scoresFor(interests.map((text) => [text]));
  // What a refusal keeps out depends on what is asked for beside it.
  const asked = parts.map(({ wanted }) => wanted);
  const beside = await scoresFor(
    interests.map((text, place) => (parts[place]?.unwanted.length ? asked.with(place, text) : [])),
  );
  return parts.map(({ wanted, unwanted }, place) => {
    const picks = pool.papers.filter(
      (paper) => tierOf(alone[place] as Scores, paper.index) === 'pick',
    );
    const hidden = beside[place]?.spokenAgainst.filter(Boolean).length ?? 0;
    return {
      text: interests[place] ?? '',
      readable: readableShare(interests[place] ?? ''),
      finds: wanted !== '' || unwanted.length === 0 ? picks.length : null,
      keepsOut: unwanted.length > 0 ? hidden : null,
    };
  });
}

/** The ids of papers whose votes would teach most, for a reader who has just joined. */
export async function papersToVoteOn(
  db: Database,
  pool: Pool,
  choices: PreviewChoices,
): Promise<number[]> {
  const index = await pool.index();
  const { taste } = await tasteUnder(db, pool, choices);
  const [model] = taste
    ? [taste.model]
    : await trainModels(
        [{ topics: sectionsOf(choices), interests: [], liked: [], disliked: [] }],
        index,
      );
  const isKnown = knownTest(pool, taste?.known);
  const isMuted = (paper: PoolPaper): boolean =>
    choices.mutedWords.some((word) => pool.withPhrase(word).has(paper));
  const except = new Set(
    pool.papers.filter((paper) => isKnown(paper) || isMuted(paper)).map((paper) => paper.index),
  );
  return papersToAskAbout(model as TasteModel, index, { except }).map(
    (place) => pool.papers[place]?.id ?? 0,
  );
}
