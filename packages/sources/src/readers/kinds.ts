import { UserError } from '@offprint/config';
import { arxiv } from './arxiv.ts';
import { feed } from './feed.ts';
import { huggingface } from './huggingface.ts';
import type { Reader } from './reader.ts';
import { acl, openreview } from './venues.ts';

const readers = new Map(Object.entries({ huggingface, arxiv, openreview, acl, feed }));

export const SOURCE_KINDS = [...readers.keys()];

export function readerOf(kind: string): Reader {
  const reader = readers.get(kind);
  if (reader) return reader;
  throw new UserError(
    `"${kind}" is not a kind of source. The kinds are ${SOURCE_KINDS.join(', ')}`,
  );
}
