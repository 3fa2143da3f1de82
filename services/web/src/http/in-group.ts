import { enterGroup, type InGroup } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import type { FastifyRequest } from 'fastify';
import { idField, slugParams } from './fields.ts';
import { signedIn } from './sessions.ts';

export const groupItemParams = slugParams.extend({ id: idField });

/** Every route under a group's slug begins with this. */
export async function inGroup(
  site: Instance,
  request: FastifyRequest & { params: { slug: string } },
): Promise<InGroup> {
  return enterGroup(site, await signedIn(site, request), request.params.slug);
}
