import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readSettings } from '@offprint/config';
import { listOutbox, readOutbox } from '@offprint/delivery';
import { sendNow } from '@offprint/flows';
import { type Instance, openInstance } from '@offprint/instance';
import { markChecklistHidden, SERVICES } from '@offprint/operations';
import type { Command } from 'commander';
import { fillSampleLab } from '../demo/sample-lab.ts';
import { stopSignal } from '../lifetime.ts';
import { serve, withPortChosen } from '../serve.ts';
import { print } from '../terminal.ts';

const SAMPLE_NOTE = 'This is a demo. Every paper and person in it is invented.';

/** Fills the instance, and sends its first reader's digest. */
async function makeDigest(
  instance: Instance,
  signal: AbortSignal,
): Promise<{ subject: string; text: string; html: string; signIn: string }> {
  signal.throwIfAborted();
  const { db, links } = instance;
  await markChecklistHidden(db);
  const reader = await fillSampleLab(instance);
  await sendNow(instance, { only: reader.id, notes: [SAMPLE_NOTE] });
  const item = (await listOutbox(db, 10)).find(({ recipient }) => recipient === reader.email);
  const { subject = '', text = '', html = '' } = (await readOutbox(db, item?.id ?? 0))?.mail ?? {};
  return { subject, text, html, signIn: links.signIn(reader) };
}

async function demo(): Promise<void> {
  // From the first moment, so that an early Ctrl-C also deletes the folder.
  const signal = stopSignal();
  const folder = await mkdtemp(join(tmpdir(), 'offprint-demo-'));
  try {
    // Only the address is taken from outside, so a demo cannot reach a real database or relay.
    const environment = await withPortChosen({
      HOST: process.env.HOST,
      PORT: process.env.PORT ?? '0',
      OFFPRINT_DATA_DIR: folder,
      OFFPRINT_NAME: 'Offprint demo',
      OFFPRINT_OFFLINE: '1',
      OFFPRINT_EMBEDDINGS: '0',
    });
    const instance = await openInstance(
      { ...readSettings(environment), siteNotice: SAMPLE_NOTE },
      'service',
    );
    const mail = await makeDigest(instance, signal).catch(async (error) => {
      await instance.close();
      throw error;
    });
    await writeFile(join(folder, 'digest.html'), mail.html);
    await serve(instance, SERVICES, () =>
      print(`Subject: ${mail.subject}

${mail.text.trim()}

${SAMPLE_NOTE} Press Ctrl-C to stop it and delete its data.
Sign in to see a reader's library and lab, and their picks on the home page. That link works once, within an hour.

  The mail  ${pathToFileURL(join(folder, 'digest.html'))}
  Site      ${instance.settings.publicUrl}
  Sign in   ${mail.signIn}
  Admin     ${instance.settings.publicUrl}/admin
  Password  ${instance.adminPassword}
`),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function register(program: Command): void {
  program
    .command('demo')
    .description('run a throwaway instance with invented papers, a digest, a library and a lab')
    .action(demo);
}
