import { UserError } from '@offprint/errors';
import { type Instance, openInstance } from '@offprint/instance';
import { SECOND } from '@offprint/time';
import { loadSettings } from './settings.ts';

/** A little longer than services are given, as they say more about what was cut short. */
const PATIENCE = 28 * SECOND;

let signal: AbortSignal | undefined;

function giveUp(): never {
  throw new UserError('Stopped before the work in hand would finish. Run it again to carry on');
}

function listenForStop(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  function onSignal(): void {
    // Under `npm start`, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
    if (controller.signal.aborted && performance.now() - firstAt > 1000) process.exit(1);
    firstAt ||= performance.now();
    controller.abort();
    setTimeout(giveUp, PATIENCE).unref();
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return controller.signal;
}

/** Fires at the first SIGINT or SIGTERM, for work to stop tidily. A second one, or work that does not stop, ends the process. */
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
