import { describeError, errorCode, UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import type { Queues, Stoppable } from '@offprint/queue';
import { buildApp } from './app.ts';

export { buildApp };

function explainListenError(
  error: unknown,
  { host, port }: { host: string; port: number },
): UserError {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or set PORT to another`,
    EACCES: `Port ${port} needs privileges that this user lacks. Set PORT to one above 1023`,
  };
  const cause = causes[errorCode(error) ?? ''];
  return new UserError(
    cause ?? `Cannot listen on ${host}:${port}. Check HOST: ${describeError(error)}`,
  );
}

export async function startWeb(instance: Instance, queues: Queues): Promise<Stoppable> {
  const app = await buildApp(instance, queues);
  const { host, port } = instance.settings.web;
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    throw explainListenError(error, { host, port });
  }
  return {
    async stop(): Promise<void> {
      // Browsers open spare connections that never carry a request, and would hold the close up.
      const impatience = setTimeout(() => app.server.closeAllConnections(), 3000);
      await app.close().finally(() => clearTimeout(impatience));
    },
  };
}
