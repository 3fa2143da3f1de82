import { Worker } from 'node:worker_threads';
import { workerFile, workerFlags } from '@offprint/assets';
import { describeError, UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import type { Role } from './folder-lock.ts';
import type { Host } from './host.ts';

export interface ThreadData {
  dataDir: string;
  role: Role;
}

export type Report =
  | { state: 'serving'; socketFolder: string }
  | { state: 'crashed'; cause: string }
  | { state: 'done' };

const DISK_FULL = /No space left on device|Quota exceeded/i;

function spawn(workerData: ThreadData): Worker {
  const file = workerFile('database-thread', import.meta.url);
  // The thread's garbage is small buffers, and V8 would set 48 MB aside for it.
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  return new Worker(file, { workerData, execArgv: workerFlags(file), resourceLimits });
}

function explain(dataDir: string, cause: string, wasServing: boolean): UserError {
  const what = wasServing
    ? `The embedded database in ${dataDir} has stopped`
    : `Cannot open the data folder ${dataDir} (OFFPRINT_DATA_DIR)`;
  const advice = DISK_FULL.test(cause)
    ? '. Its disk is full. Nothing that was saved is lost: free some space, then start again'
    : '';
  return new UserError(`${what}: ${oneLine(cause)}${advice}`);
}

/**
 * Hosts the database in a thread, as a query blocks the event loop that runs it. A child process could
 * outlive a killed Offprint, and would cost another copy of Node. Undefined when the lock is taken.
 */
export function startThread(dataDir: string, role: Role): Promise<Host | undefined> {
  const thread = spawn({ dataDir, role });
  const gone = new Promise<void>((resolve) => thread.once('exit', () => resolve()));
  let isServing = false;

  async function stop(): Promise<void> {
    thread.postMessage('stop');
    await gone;
  }

  return new Promise((resolve, reject) => {
    function onCrash(cause: string): void {
      const error = explain(dataDir, cause, isServing);
      // Left uncaught, as nothing in the process can work now. The next start replays the log.
      if (isServing) throw error;
      void gone.then(() => reject(error));
    }
    thread.on('error', (error) => onCrash(describeError(error)));
    thread.on('message', (report: Report) => {
      if (report.state === 'crashed') onCrash(report.cause);
      else if (report.state === 'done') resolve(undefined);
      else {
        isServing = true;
        resolve({ socketFolder: report.socketFolder, stop });
      }
    });
  });
}
