import { z } from 'zod';

/** An arXiv id from before 2007, such as cs/0112017, takes two segments of a path. */
export const PAPER_PATHS = [
  { path: '/papers/:id', params: z.object({ id: z.string() }) },
  { path: '/papers/:archive/:id', params: z.object({ archive: z.string(), id: z.string() }) },
];

export function referenceIn({ archive, id }: { archive?: string; id: string }): string {
  return archive ? `${archive}/${id}` : id;
}
