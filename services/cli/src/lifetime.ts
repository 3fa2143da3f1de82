import { readEnvironment, readSettings } from '@offprint/config';
import { type Instance, openInstance } from '@offprint/operations';

/** Fires at the first SIGINT or SIGTERM, for work to stop tidily. A second one ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  function onSignal(): void {
    // Under `npm start`, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
    if (controller.signal.aborted && Date.now() - firstAt > 1000) process.exit(1);
    firstAt ||= Date.now();
    controller.abort();
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return controller.signal;
}

/** Runs a command's work on the instance, whether or not a service has it open. */
export async function withInstance<T>(work: (instance: Instance) => Promise<T>): Promise<T> {
  const instance = await openInstance(readSettings(readEnvironment()), 'command');
  try {
    return await work(instance);
  } finally {
    await instance.close();
  }
}
