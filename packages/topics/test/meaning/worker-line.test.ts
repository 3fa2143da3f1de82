import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { openLine } from '../../src/meaning/worker-line.ts';

function lineTo(onMessage: string, replyMs = 30_000) {
  const folder = mkdtempSync(join(tmpdir(), 'offprint-worker-'));
  const entry = join(folder, 'worker.mjs');
  writeFileSync(entry, `process.on('message', (text) => { ${onMessage} });`);
  const line = openLine<string | number>(pathToFileURL(entry), [], replyMs);
  onTestFinished(async () => {
    await line.close();
    rmSync(folder, { recursive: true });
  });
  return line;
}

test('questions asked together each get their own answer', async () => {
  const line = lineTo('process.send(text.toUpperCase())');
  expect(await Promise.all(['a', 'b', 'c'].map(line.ask))).toEqual(['A', 'B', 'C']);
});

test('a crash rejects waiting and later questions with its cause', async () => {
  const line = lineTo("process.stderr.write('no room\\n', () => process.exit(3))");
  const message = 'The embedding worker ended with code 3: no room';
  await Promise.all(['a', 'b'].map((text) => expect(line.ask(text)).rejects.toThrow(message)));
  await expect(line.ask('c')).rejects.toThrow(message);
});

test('a worker that is killed rejects', async () => {
  const line = lineTo("process.kill(process.pid, 'SIGKILL')");
  await expect(line.ask('a')).rejects.toThrow('The embedding worker ended with');
});

test('a worker that spins is given up on', async () => {
  await expect(lineTo('for (;;);', 200).ask('a')).rejects.toThrow('stopped answering');
});

test('closing rejects questions in progress and leaves no process', async () => {
  const line = lineTo("if (text === 'pid') process.send(process.pid)");
  const pid = Number(await line.ask('pid'));
  await Promise.all([expect(line.ask('a')).rejects.toThrow('was closed'), line.close()]);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
