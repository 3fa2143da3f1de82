import { UserError } from '@offprint/errors';
import type { Adapter } from './adapter.ts';
import { arxiv } from './arxiv.ts';
import { feed } from './feed.ts';
import { huggingface } from './huggingface.ts';
import { acl, openreview } from './venues.ts';

const adapters = new Map(Object.entries({ huggingface, arxiv, openreview, acl, feed }));

export const SOURCE_KINDS = [...adapters.keys()];

export function adapterOf(kind: string): Adapter {
  const adapter = adapters.get(kind);
  if (adapter) return adapter;
  throw new UserError(
    `"${kind}" is not a kind of source. The kinds are ${SOURCE_KINDS.join(', ')}`,
  );
}
