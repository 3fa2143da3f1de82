import { join } from 'node:path';
import { addGroup } from '@offprint/flows';
import {
  addPapers,
  onPostgres,
  runCommand,
  scratchFolder,
  startChat,
  testClock,
  testInstance,
} from '@offprint/testing';
import { expect, it } from 'vitest';

it('connects a channel, posts to it offline, and holds it after a restore', async (context) => {
  const instance = await testInstance(await onPostgres(context), testClock(new Date()));
  await addGroup(instance, 'command', { slug: 'lab', topics: ['rlvr'] });
  await addPapers(instance, [{}, {}]);
  const chat = await startChat('slack');
  async function offprint(...words: string[]) {
    const { stdout, stderr } = await runCommand(words, instance.environment);
    expect(stdout + stderr).not.toContain(chat.token);
    return stdout + stderr;
  }
  expect(await offprint('groups', 'connect', 'lab', chat.url, 'slack')).toContain('must be one of');
  expect(await offprint('groups', 'connect', 'lab', 'slack', chat.url)).toContain(
    'Connected Slack',
  );
  expect(await offprint('send', '--now')).toContain('Slack channel 1 of lab: picks submitted');
  expect(chat.posts.map(({ json }) => json.text)).toEqual(['Today’s 2 picks for lab']);

  const file = join(scratchFolder(), 'offprint.backup');
  await offprint('backup', file);
  await offprint('restore', '--overwrite', file);
  expect(await offprint('doctor')).toContain(
    'Slack channel 1 of lab is paused: Restored from a backup',
  );
  expect(await offprint('groups', 'test', 'lab', '1')).toContain('Slack answered 200 OK');
}, 240_000);
