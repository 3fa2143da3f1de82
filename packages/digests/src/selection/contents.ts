import { groupBy } from '@offprint/collections';
import { among, type Database, type DigestReason } from '@offprint/database';
import { oneLine } from '@offprint/wording';
import type { Choice } from './choose.ts';
import type { NewDigest } from './ledger.ts';
import type { MatchReason } from './matches.ts';

export type Contents = Pick<NewDigest, 'listingIds' | 'sections' | 'upvotes' | 'shown' | 'extras'>;

/** A reason names a title or an interest, and no mail shows more of one than this. */
const LONGEST_REASON = 200;

function reasonsIn({ matches, shown }: Choice): [listingId: number, MatchReason][] {
  return matches.slice(0, shown).flatMap(({ paper, reason }) => {
    const found = reason?.();
    return found ? [[paper.leadListingId, found]] : [];
  });
}

/** The taste items that the reasons name, by id. */
async function namedItems(
  db: Database,
  reasons: MatchReason[],
): Promise<Map<number, DigestReason>> {
  const keys = reasons.flatMap((reason) => ('key' in reason ? reason.key : []));
  if (keys.length === 0) return new Map();
  const query = db
    .selectFrom('tasteItems')
    .select(['id', 'kind', 'title'])
    .where(among('id', [...new Set(keys)]));
  return new Map(
    (await query.execute()).flatMap(({ id, kind, title }) =>
      kind === 'dislike' || !title ? [] : [[id, { kind, text: oneLine(title, LONGEST_REASON) }]],
    ),
  );
}

/** What is stored of each choice. `unsaved` names the keys of a preview's interests and seed papers. */
export async function contentsOf(
  db: Database,
  choices: Choice[],
  unsaved = new Map<number, DigestReason>(),
): Promise<Contents[]> {
  const reasons = choices.map(reasonsIn);
  const items = await namedItems(
    db,
    reasons.flat().map(([, reason]) => reason),
  );
  return choices.map(({ matches, picks, shown }, place) => {
    const named = (reasons[place] ?? []).flatMap(([listingId, reason]) => {
      const found = 'key' in reason ? (items.get(reason.key) ?? unsaved.get(reason.key)) : reason;
      return found ? [[listingId, found]] : [];
    });
    const spokenAgainst = matches.filter(({ claim }) => claim === 'spoken-against').length;
    return {
      listingIds: matches.map(({ paper }) => paper.leadListingId),
      sections: matches.map(({ section }) => section),
      upvotes: matches.map(({ paper }) => paper.upvotes ?? 0),
      shown,
      extras: {
        ...(named.length > 0 && { reasons: Object.fromEntries(named) }),
        ...(picks > 0 && { picks }),
        ...(spokenAgainst > 0 && { spokenAgainst }),
      },
    };
  });
}

/** A first digest can pass over two weeks of papers. Its sections share this many on the web. */
const MOST_PASSED_OVER = 600;

/** The listings behind each "N more" that the web version shows, by section and best first. */
export function passedOverOnWeb({ listingIds, sections, shown }: Contents): Map<string, number[]> {
  const places = [...listingIds.keys()].slice(shown);
  const bySection = groupBy(places, (place) => sections[place] ?? '');
  // From the smallest section up, so that the places which one does not need go to the others.
  const sized = [...bySection].sort(([, a], [, b]) => a.length - b.length);
  let room = MOST_PASSED_OVER;
  return new Map(
    sized.map(([section, own], done) => {
      const kept = own.slice(0, Math.ceil(room / (sized.length - done)));
      room -= kept.length;
      return [section, kept.map((place) => listingIds[place] ?? 0)];
    }),
  );
}
