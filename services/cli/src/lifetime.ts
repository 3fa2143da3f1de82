import { type Instance, openInstance } from '@offprint/instance';
import { loadSettings } from './settings.ts';

let signal: AbortSignal | undefined;

function listenForStop(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  function onSignal(): void {
    // Under `npm start`, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
    if (controller.signal.aborted && performance.now() - firstAt > 1000) process.exit(1);
    firstAt ||= performance.now();
    controller.abort();
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return controller.signal;
}

/** Fires at the first SIGINT or SIGTERM, for work to stop tidily. A second one ends the process. */
export function stopSignal(): AbortSignal {
  signal ??= listenForStop();
  return signal;
}

/** Runs a command's work on the instance, whether or not a service has it open. */
export async function withInstance<T>(work: (instance: Instance) => Promise<T>): Promise<T> {
  const instance = await openInstance(loadSettings(), 'command');
  try {
    return await work(instance);
  } finally {
    await instance.close();
  }
}
