import { setFlagsFromString } from 'node:v8';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { createProgram } from './program.ts';

const LOST_DATABASE = /^(57P0[1-3]|08\w{3}|ECONNRESET|ECONNREFUSED|EPIPE)$/;
const DISK_FULL = /^(53100|ENOSPC|EDQUOT)$/;

/** What a person can fix is one message. A stack trace is only for our own bugs. */
function report(error: unknown): string {
  if (error instanceof UserError) return error.message;
  if (error instanceof Error && error.name === 'AbortError')
    return 'Stopped. Run it again to carry on';
  const words = describeError(error);
  if (DISK_FULL.test(errorCode(error) ?? ''))
    return `The disk is full: ${words}. What was done is kept, so free some space and run it again`;
  if (
    LOST_DATABASE.test(errorCode(error) ?? '') ||
    /Connection terminated|PGSQL|not queryable/.test(words)
  )
    return `Lost the database: ${words}. What was done is kept, so run it again to carry on`;
  return error instanceof Error && error.stack ? error.stack : words;
}

function complain(error: unknown): void {
  process.stderr.write(`offprint: ${report(error).replace(/[^\P{Cc}\n]/gu, ' ')}\n`);
  process.exitCode = 1;
}

// On a large machine V8 lets the heap reach four times what is live, which adds 90 MB to a send.
setFlagsFromString('--heap-growing-percent=30');

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));

// Such as a crash of the embedded database, which belongs to no one piece of work.
process.on('uncaughtException', (error) => {
  complain(error);
  process.exit(1);
});

try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  complain(error);
}
