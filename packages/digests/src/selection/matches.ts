import type { Subscriber } from '@offprint/subscribers';
import { oneLine } from '@offprint/wording';
import { nameIn } from '../excerpt/title-name.ts';
import { STRONG_AFFINITY, type TastePool, type TasteScores } from '../taste/taste-pool.ts';
import type { Pool, PoolPaper } from './pool.ts';
import type { ReaderTaste } from './tastes.ts';

export type SelectionPreferences = Pick<
  Subscriber,
  'topics' | 'length' | 'authors' | 'keywords' | 'mutedWords'
>;

/** The section of papers that fit the reader but none of their topics. No slug can look like it. */
export const PERSONAL_SECTION = '_personal';

/** A paper that a reader might want, before the ledger, muting and the cap have had their say. */
export interface Match {
  paper: PoolPaper;
  section: string;
  /** About 0.5 to 1 for a topic alone. Follows, keywords and taste move it. */
  fit: number;
  /** Set when there is more to say than the topic. */
  reason?: () => string | undefined;
}

const FOLLOWED_AUTHOR = 0.8;
const KEYWORD = 0.4;
const TASTE = 0.9;
/** The fit that a paper outside the reader's topics starts from. */
const OUTSIDE_FIT = 0.3;
const LONGEST_QUOTE = 70;

function tasteReason(
  scores: TasteScores,
  taste: ReaderTaste,
  paper: PoolPaper,
): string | undefined {
  const cause = scores.because(paper.index);
  const kinds = cause?.kind === 'interest' ? ['interest'] : ['like', 'seed'];
  const example = cause && taste.filter(({ kind }) => kinds.includes(kind))[cause.index];
  if (!example) return undefined;
  const { kind, title } = example;
  if (kind === 'interest') return `Fits your interest in “${oneLine(title, LONGEST_QUOTE)}”`;
  const name = oneLine(nameIn(title) ?? title, LONGEST_QUOTE);
  return `Close to “${name}”, ${kind === 'like' ? 'which you liked' : 'one of your seed papers'}`;
}

function scoreTaste(taste: ReaderTaste, tastePool: TastePool): TasteScores {
  const of = (...kinds: string[]): Parameters<TastePool['score']>[0]['liked'] =>
    taste.filter(({ kind }) => kinds.includes(kind)).map(({ described }) => described);
  return tastePool.score({
    liked: of('like', 'seed'),
    disliked: of('dislike'),
    interests: of('interest'),
  });
}

/** Each paper once, under the reader's topic that it fits best. */
export function findMatches(
  pool: Pool,
  reader: SelectionPreferences,
  personal?: { taste: ReaderTaste; tastePool: TastePool },
): Match[] {
  const matches = new Map<PoolPaper, Match>();
  for (const section of reader.topics)
    for (const { paper, score } of pool.byTopic.get(section) ?? [])
      if (score > (matches.get(paper)?.fit ?? 0))
        matches.set(paper, { paper, section, fit: score });

  function raise(paper: PoolPaper, by: number, reason?: Match['reason']): void {
    const match = matches.get(paper) ?? { paper, section: PERSONAL_SECTION, fit: OUTSIDE_FIT };
    matches.set(paper, { ...match, fit: match.fit + by, reason: match.reason ?? reason });
  }
  for (const name of reader.authors)
    for (const paper of pool.byAuthor(name))
      raise(paper, FOLLOWED_AUTHOR, () => `By ${name}, whom you follow`);
  for (const keyword of reader.keywords)
    for (const paper of pool.withPhrase(keyword))
      raise(paper, KEYWORD, () => `Has your keyword “${keyword}”`);

  if (personal) {
    const scores = scoreTaste(personal.taste, personal.tastePool);
    const own = new Set(personal.taste.map(({ title }) => title));
    const strong = pool.papers.filter(
      ({ index, title }) => (scores.affinity[index] ?? 0) >= STRONG_AFFINITY && !own.has(title),
    );
    for (const paper of new Set([...matches.keys(), ...strong])) {
      const affinity = scores.affinity[paper.index] ?? 0;
      const isNotable = affinity >= 0.7 * STRONG_AFFINITY && !own.has(paper.title);
      raise(
        paper,
        TASTE * affinity,
        isNotable ? () => tasteReason(scores, personal.taste, paper) : undefined,
      );
    }
  }
  return [...matches.values()];
}
