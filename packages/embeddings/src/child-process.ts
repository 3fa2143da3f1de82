import { fork } from 'node:child_process';
import { workerFlags } from '@offprint/assets';

export interface ChildProcess<Answer> {
  ask(question: string): Promise<Answer>;
  /** Resolves once the worker is gone. */
  close(): Promise<void>;
}

const MAX_COMPLAINT_CHARACTERS = 500;

/**
 * Starts a worker that answers each message with one message, in order. If it exits or stays silent
 * for `replyMs`, it is ended, and every waiting and later question is rejected.
 *
 * It is a process because a thread cannot give its memory back: compiling the runtime's WebAssembly
 * left 200 to 450 MB in glibc's arenas after the thread had ended.
 */
export function startChildProcess<Answer>(
  entry: URL,
  args: string[],
  replyMs: number,
): ChildProcess<Answer> {
  const worker = fork(entry, args, {
    execArgv: workerFlags(entry),
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const gone = new Promise<void>((resolve) => worker.once('close', () => resolve()));
  const waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  let complaint = '';
  let failure: Error | undefined;
  let silence: NodeJS.Timeout | undefined;

  function end(reason: string): void {
    failure ??= new Error(`The embedding worker ${reason}`);
    clearTimeout(silence);
    for (const question of waiting.splice(0)) question.reject(failure);
    worker.kill('SIGKILL');
  }

  function expectReply(): void {
    clearTimeout(silence);
    if (waiting.length > 0) silence = setTimeout(() => end('stopped answering'), replyMs);
  }

  worker.stderr?.on('data', (text) => {
    complaint = `${complaint}${text}`.slice(-MAX_COMPLAINT_CHARACTERS);
  });
  worker.on('message', (answer) => {
    waiting.shift()?.resolve(answer as Answer);
    expectReply();
  });
  worker.on('error', (error) => end(`failed: ${error.message}`));
  worker.on('close', (code, signal) =>
    end(`ended with ${signal ?? `code ${code}`}${complaint && `: ${complaint.trim()}`}`),
  );

  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        // Sending fails when the worker has just died, and its exit then says why.
        worker.send(question, () => {});
        if (waiting.push({ resolve, reject }) === 1) expectReply();
      }),
    close(): Promise<void> {
      end('was closed');
      return gone;
    },
  };
}
