import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { describeError } from '@offprint/errors';
import { hostDatabase } from './host.ts';
import type { Report, ThreadData } from './start-thread.ts';

// The entry point of the thread that holds the lock and runs PGlite.

const parent = parentPort as MessagePort;
const { dataDir, role } = workerData as ThreadData;

/** In a thread, `exit` ends only the thread, and nothing can catch it. */
function end(report: Report): never {
  parent.postMessage(report);
  process.exit();
}

function crash(cause: string): never {
  end({ state: 'crashed', cause });
}

try {
  const host = await hostDatabase(dataDir, role, crash);
  if (host) {
    parent.postMessage({ state: 'serving', socketFolder: host.socketFolder } satisfies Report);
    await once(parent, 'message');
    await host.stop();
  }
  end({ state: 'done' });
} catch (error) {
  crash(describeError(error));
}
