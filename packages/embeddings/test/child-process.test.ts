import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { startChildProcess } from '../src/child-process.ts';

function lineTo(onMessage: string, replyMs = 30_000) {
  const folder = mkdtempSync(join(tmpdir(), 'offprint-worker-'));
  const entry = join(folder, 'worker.mjs');
  writeFileSync(entry, `process.on('message', (text) => { ${onMessage} });`);
  const child = startChildProcess<string | number>(pathToFileURL(entry), [], replyMs);
  onTestFinished(async () => {
    await child.close();
    rmSync(folder, { recursive: true });
  });
  return child;
}

test('questions asked together each get their own answer', async () => {
  const child = lineTo('process.send(text.toUpperCase())');
  expect(await Promise.all(['a', 'b', 'c'].map(child.ask))).toEqual(['A', 'B', 'C']);
});

test('a crash rejects waiting and later questions with its cause', async () => {
  const child = lineTo("process.stderr.write('no room\\n', () => process.exit(3))");
  const message = 'The embedding worker ended with code 3: no room';
  await Promise.all(['a', 'b'].map((text) => expect(child.ask(text)).rejects.toThrow(message)));
  await expect(child.ask('c')).rejects.toThrow(message);
});

test('a worker that is killed rejects', async () => {
  const child = lineTo("process.kill(process.pid, 'SIGKILL')");
  await expect(child.ask('a')).rejects.toThrow('The embedding worker ended with');
});

test('a worker that spins is given up on', async () => {
  await expect(lineTo('for (;;);', 200).ask('a')).rejects.toThrow('stopped answering');
});

test('closing rejects questions in progress and leaves no process', async () => {
  const child = lineTo("if (text === 'pid') process.send(process.pid)");
  const pid = Number(await child.ask('pid'));
  await Promise.all([expect(child.ask('a')).rejects.toThrow('was closed'), child.close()]);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
