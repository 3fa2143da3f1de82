import type { Worker } from 'node:worker_threads';
import { describeError } from '@offprint/config';

export interface WorkerLine<Question, Answer> {
  ask(question: Question): Promise<Answer>;
  close(): Promise<void>;
}

/**
 * Questions to a worker that answers each message with one message, in order. If it throws, exits or
 * stays silent for `replyMs`, it is ended, and every waiting and later question is rejected.
 */
export function openLine<Question, Answer>(
  worker: Worker,
  replyMs: number,
): WorkerLine<Question, Answer> {
  const waiting: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  let failure: Error | undefined;
  let silence: NodeJS.Timeout | undefined;

  function end(reason: string): Promise<number> {
    failure ??= new Error(`The embedding worker ${reason}`);
    clearTimeout(silence);
    for (const question of waiting.splice(0)) question.reject(failure);
    return worker.terminate();
  }

  function expectReply(): void {
    clearTimeout(silence);
    if (waiting.length > 0) silence = setTimeout(() => void end('stopped answering'), replyMs);
  }

  worker.on('message', (answer: Answer) => {
    waiting.shift()?.resolve(answer);
    expectReply();
  });
  worker.on('error', (error) => void end(`failed: ${describeError(error)}`));
  worker.on('exit', (code) => void end(`exited with code ${code}`));

  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        worker.postMessage(question);
        if (waiting.push({ resolve, reject }) === 1) expectReply();
      }),
    async close(): Promise<void> {
      await end('was closed');
    },
  };
}
