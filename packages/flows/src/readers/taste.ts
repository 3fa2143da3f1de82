import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import {
  addSeedPapers,
  castVote,
  readSeedPapers,
  resolveSeedPapers,
  type Subscriber,
  type TasteItem,
  tasteItemsOf,
  type Vote,
} from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import type { SignedIn } from '../actors.ts';
import { paperKnownAs } from '../browsing/papers.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';

export type SeedOrVote = TasteItem & { kind: 'seed' | Vote };

const VOTE_RATE = { most: 1000, window: DAY };

/** Newest first. Interests are stored with them, but are among the preferences. */
export async function seedsAndVotesOf(
  { db }: Needs<'db'>,
  reader: Subscriber,
): Promise<SeedOrVote[]> {
  const items = await tasteItemsOf(db, reader.id);
  return items.filter((item): item is SeedOrVote => item.kind !== 'interest');
}

/** Takes arXiv ids, links or BibTeX. Ids that are not stored here are looked up in the background. */
export async function importSeedPapers(
  { db, clock }: Needs<'db' | 'clock'>,
  { reader }: SignedIn,
  inputs: (string | Uint8Array)[],
  fileName?: string,
): Promise<{ addedCount: number; skipped: Message[] }> {
  if (inputs.length === 0)
    throw new UserError(say('Paste some arXiv ids, or choose a file from your reference manager'));
  const read = inputs.map((input) => readSeedPapers(input));
  const addedCount = await addSeedPapers(
    db,
    reader.id,
    read.flatMap(({ seeds }) => seeds),
    clock.now(),
    fileName,
  );
  await resolveSeedPapers(db);
  return { addedCount, skipped: read.flatMap(({ skipped }) => skipped) };
}

/** Null takes the vote back. */
export async function voteAsReader(
  needs: RateNeeds,
  { reader }: SignedIn,
  paperId: number,
  vote: Vote | null,
): Promise<void> {
  const paper = await paperKnownAs(needs, paperId);
  await enforceRate(needs, { key: `votes ${reader.id}`, ...VOTE_RATE }, say('votes'));
  await castVote(needs.db, { subscriberId: reader.id, paper, vote }, needs.clock.now());
}
