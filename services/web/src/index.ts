import type { Instance } from '@offprint/operations';
import { type Queues, type Stoppable, together } from '@offprint/queue';
export async function startWeb(_i: Instance, _q: Queues): Promise<Stoppable> {
  return together();
}
