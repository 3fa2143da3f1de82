import type { ThreadPaper } from '../../src/threads/find-threads.ts';

export const TODAY = '2026-03-28';

export function daysAgo(days: number): string {
  return new Date(Date.parse(TODAY) - days * 86_400_000).toISOString().slice(0, 10);
}

/** Seeded nonsense words. Those of one `field` come from its own `size` words and no other's. */
function jargon(field: string, size: number, seed: number, count: number): string {
  let state = seed * 7919 + 13;
  return Array.from({ length: count }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return `${field}${state % size}x`;
  }).join(' and ');
}

export function paper(id: string, title: string, abstract: string | null, age = 0): ThreadPaper {
  return { id, title, abstract, day: daysAgo(age), vector: null, threadId: null };
}

/** Papers with nothing in common, `perDay` on each of the days that are `ages` days old. */
export function background(ages: number[], perDay: number): ThreadPaper[] {
  return ages.flatMap((age) =>
    Array.from({ length: perDay }, (_, i) => {
      const seed = age * 1000 + i;
      return paper(`other-${seed}`, jargon('t', 9000, seed, 3), jargon('w', 3000, seed, 60), age);
    }),
  );
}

/** One paper for each age, with `phrase` in its title and the jargon of `field` in its abstract. */
export function about(
  phrase: string,
  field: string,
  ages: number[],
  firstNumber = 0,
): ThreadPaper[] {
  return ages.map((age, i) => {
    const number = firstNumber + i;
    const title = `${phrase.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())} for ${field}Case${number}`;
    const seed = 100_000 + number + 100 * field.charCodeAt(0);
    const abstract = `We improve ${phrase} with ${jargon(field, 25, seed, 15)}. ${jargon('w', 3000, seed, 40)}.`;
    return paper(`${field}-${number}`, title, abstract, age);
  });
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
}
