import type { Environment } from '@offprint/config';
import { type RunningCommand, startCommand } from '../../packages/testing/src/command.ts';
import { atEnd } from '../../packages/testing/src/scratch.ts';

export interface Mailer {
  /** Resolves once the process is gone. */
  kill(): Promise<unknown>;
  /** How many jumps of the clock its processes have logged. */
  jumpsNoticed: number;
  /** The last words of each process that ended by itself once it was running. */
  crashes: string[];
}

/** Starts a mailer again whenever it ends, as a service manager would. */
export function supervise(environment: Environment, onLog?: (text: string) => void): Mailer {
  let command: RunningCommand;
  let isOver = false;
  const mailer: Mailer = {
    jumpsNoticed: 0,
    crashes: [],
    kill(): Promise<unknown> {
      command.child.kill('SIGKILL');
      return command.finished;
    },
  };
  function start(): void {
    command = startCommand(['run', 'mailer'], environment);
    // Clean-ups run last first, so this comes before the one that kills the process.
    atEnd(() => {
      isOver = true;
    });
    command.child.stderr?.on('data', (text: string) => {
      if (text.includes('The clock jumped')) mailer.jumpsNoticed++;
      onLog?.(text.trimEnd());
    });
    void command.finished.then(({ code, stdout, stderr }) => {
      if (code !== null && stdout.includes('is running')) mailer.crashes.push(stderr.slice(-500));
      if (!isOver) start();
    });
  }
  start();
  return mailer;
}
