import { describeError, UserError } from '@offprint/errors';
import { SECOND, withinTime } from '@offprint/time';
import { Redis } from 'ioredis';

const PATIENCE = 10 * SECOND;

/** A client whose commands fail at once while Redis is away. It reconnects by itself. */
export async function openRedis(url: string): Promise<Redis> {
  const client = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    connectTimeout: PATIENCE,
    commandTimeout: 2 * PATIENCE,
    maxRetriesPerRequest: 0,
  });
  let cause: unknown;
  client.on('error', (error) => {
    cause = error;
  });
  try {
    // Something else on that port may take the connection and never answer.
    await withinTime(
      PATIENCE,
      client.connect().then(() => client.ping()),
    );
    return client;
  } catch (error) {
    client.disconnect();
    throw new UserError(`Cannot connect to Redis at REDIS_URL: ${describeError(cause ?? error)}`);
  }
}

/** From INFO, as hosted servers often forbid CONFIG. A field that the server leaves out is undefined. */
export async function inspectRedis(
  url: string,
): Promise<Record<'version' | 'evictionPolicy', string | undefined>> {
  const client = await openRedis(url);
  const info = await client.info().finally(() => client.disconnect());
  return {
    version: info.match(/^redis_version:(\S+)/m)?.[1],
    evictionPolicy: info.match(/^maxmemory_policy:(\S+)/m)?.[1],
  };
}
