import { UserError } from '@offprint/errors';
import { METRICS_CONTENT_TYPE, renderMetrics } from '@offprint/operations';
import { SECOND, withinTime } from '@offprint/time';
import { newestTaggedId } from '@offprint/topics';
import { isAdminPassword, isSecret, passwordIn } from './http/passwords.ts';
import type { App, Site } from './site.ts';

/** A frozen server keeps its connections and says nothing. */
const PATIENCE = 3 * SECOND;

function succeeds(check: Promise<unknown>): Promise<boolean> {
  return withinTime(PATIENCE, check).then(
    () => true,
    () => false,
  );
}

/** What supervisors, load balancers and Prometheus ask. */
export function probeRoutes(app: App, site: Site): void {
  app.get('/healthz', async () => ({ status: 'ok' }));

  app.get('/readyz', async (_request, reply) => {
    const [database, queues] = await Promise.all([
      succeeds(newestTaggedId(site.db)),
      site.queues.isReachable() && succeeds(site.queues.probe()),
    ]);
    const isReady = database && queues;
    return reply
      .status(isReady ? 200 : 503)
      .send({ status: isReady ? 'ok' : 'unavailable', database, queues });
  });

  app.get('/metrics', async (request, reply) => {
    const given = passwordIn(request);
    const isAllowed =
      given &&
      (isSecret(given, site.settings.metricsToken) ||
        (await isAdminPassword(site, request, given)));
    if (!isAllowed)
      throw new UserError('Send OFFPRINT_METRICS_TOKEN or the admin password as a bearer token', {
        code: 'not-signed-in',
      });
    return reply.type(METRICS_CONTENT_TYPE).send(await renderMetrics(site, site.queues));
  });
}
