import { type Message, say } from '@offprint/language';
import type { Copy } from '@offprint/subscribers';
import type { NewDigest } from '../selection/ledger.ts';
import { RECOMMENDED_SECTION, type Recommended } from '../selection/recommended.ts';
import type { DigestView } from './contract.ts';

/** What a digest says of its recommended papers. */
export interface RecommendedWords {
  heading: string;
  /** By listing id. */
  reasons: Map<number, string>;
}

function wordsOf({ name, comment }: Copy): Message {
  return comment
    ? say('{name} recommends it: “{comment}”', { name, comment })
    : say('{name} recommends it', { name });
}

function reasonFor({ ids, isSeen }: Recommended, copies: Copy[], language: string): string {
  const said = copies.filter(({ recommendationId }) => ids.includes(recommendationId)).map(wordsOf);
  if (said.length === 0) said.push(say('The recommendation no longer stands'));
  if (isSeen) said.push(say('Seen in an earlier digest'));
  // Someone in two of the reader's groups may have told both the same.
  return [...new Set(said.map((message) => message.in(language)))].join(' · ');
}

/** Names and comments are not stored with a digest, so `copies` are those that stand now, for any readers. */
export function recommendedWords(
  digest: NewDigest,
  language: string,
  copies: Copy[] = [],
): RecommendedWords {
  const { recommended = [] } = digest.extras;
  const ids = recommended.flatMap((each) => each.ids);
  const own = copies.filter(
    (copy) => copy.subscriberId === digest.subscriberId && ids.includes(copy.recommendationId),
  );
  const [group, other] = new Set(own.map(({ groupName }) => groupName));
  const heading =
    group && !other ? say('Recommended in {group}', { group }) : say('From your colleagues');
  return {
    heading: heading.in(language),
    reasons: new Map(recommended.map((each) => [each.listingId, reasonFor(each, own, language)])),
  };
}

/** Letters and digits alone, which read the same in text and in HTML. */
function bare(text: string): string {
  return text.replace(/&(#\d+|amp|lt|gt);|[^\p{L}\p{N}]/gu, '');
}

/** A template need not show reasons. These notes say what it left out of the recommendations. */
export function untoldRecommendations(
  { sections }: DigestView,
  mail: { html: string; text: string },
): string[] {
  const items = sections.find(({ slug }) => slug === RECOMMENDED_SECTION)?.items;
  if (!items) return [];
  const parts = [bare(mail.html), bare(mail.text)];
  return items
    .filter(({ why }) => !parts.every((part) => part.includes(bare(why))))
    .map(({ paper, why }) => `${paper.title} · ${why}`);
}
