import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import type { SearchPage } from '@offprint/papers';
import {
  describeDraft,
  findSimilar,
  hasEnglishWords,
  hasPapersToDescribe,
  readDraft,
  sharedTermFinder,
} from '@offprint/relevance';
import { type Draft, draftsOf, keepDraft, type Subscriber } from '@offprint/subscribers';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';

// A draft is unpublished work. Nothing here logs it, or puts any of it in an error.

export const MAX_DRAFT_LENGTH = 10_000;
export const SIMILAR_PAPERS = 50;
/** A sentence of eight telling words has about this many. With fewer, a whole field would be close. */
const LEAST_TERMS_TO_WATCH = 12;

export interface SimilarPapers extends Pick<SearchPage, 'papers' | 'matchesIn'> {
  /** After an upgrade, the curator has not yet reached the older papers. */
  isPartial: boolean;
}

/** A form sends each line break as two characters, though its writer typed one. */
function checked(given: string): string {
  const text = given
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cs}/gu, '')
    .trim();
  const { length } = [...text];
  if (length === 0) throw new UserError(say('Paste an abstract or some other text first'));
  if (length <= MAX_DRAFT_LENGTH) return text;
  throw new UserError(
    say('The text has {length, number} characters, and the most is {most, number}', {
      length,
      most: MAX_DRAFT_LENGTH,
    }),
  );
}

function notEnglish(): UserError {
  return new UserError(
    say('The text has no English words that name a subject. Try an abstract in English'),
  );
}

/** The papers of the whole archive that are closest to any text. It is not stored. */
export async function papersLike({ db }: Needs<'db'>, text: string): Promise<SimilarPapers> {
  const facts = readDraft(checked(text));
  const draft = describeDraft(facts);
  const papers = await findSimilar(db, draft, SIMILAR_PAPERS);
  // Only now, as a method's name or a feed in another language may match all the same.
  if (papers.length === 0 && !hasEnglishWords(facts)) throw notEnglish();
  return { papers, matchesIn: sharedTermFinder(draft), isPartial: await hasPapersToDescribe(db) };
}

export async function watchDraft(
  { db, clock }: Needs<'db' | 'clock'>,
  { reader }: SignedIn,
  given: string,
): Promise<Draft> {
  const text = checked(given);
  const facts = readDraft(text);
  if (!hasEnglishWords(facts)) throw notEnglish();
  if (describeDraft(facts).terms.length < LEAST_TERMS_TO_WATCH)
    throw new UserError(
      say(
        'That is too short to watch. Paste a whole abstract, or add it as an interest in your preferences',
      ),
    );
  return keepDraft(db, reader.id, text, clock.now());
}

/** Another reader's draft is as absent as one that never was. */
export async function ownDraft(
  { db }: Needs<'db'>,
  reader: Subscriber,
  id: number,
): Promise<Draft> {
  const draft = (await draftsOf(db, [reader.id])).find((each) => each.id === id);
  if (!draft) throw new UserError(say('There is no such draft'), { code: 'not-found' });
  return draft;
}
