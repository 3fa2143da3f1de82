import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assetPath } from '@offprint/assets';
import { readSettings } from '@offprint/config';
import { listOutbox, readOutbox } from '@offprint/delivery';
import { createCurator, sendNow } from '@offprint/flows';
import { type Instance, openInstance } from '@offprint/instance';
import { markChecklistHidden, SERVICES } from '@offprint/operations';
import { importDocument } from '@offprint/sources';
import { confirmSignup, createSignup } from '@offprint/subscribers';
import type { Command } from 'commander';
import { readDocument } from '../input.ts';
import { stopSignal } from '../lifetime.ts';
import { serve, withPortChosen } from '../serve.ts';
import { print } from '../terminal.ts';

const SAMPLE_NOTE = 'This is a demo. Every paper and author in it is invented.';
const INTEREST = 'Credit and rewards for long-horizon agents';

/** Takes the sample down the same path as real listings, and returns the mail that comes of it. */
async function makeDigest(
  instance: Instance,
  signal: AbortSignal,
): Promise<{ subject: string; text: string; html: string }> {
  signal.throwIfAborted();
  const { db, clock, settings } = instance;
  const now = clock.now();
  await markChecklistHidden(db);
  await importDocument(
    db,
    await readDocument(assetPath('seeds', 'demo', 'invented-papers.jsonl')),
    { backfill: false, now },
  );
  const curator = createCurator(instance);
  await curator.curate();
  await curator.thread();
  const signup = { ...settings.signup.defaults, email: 'reader@example.org', invited: false };
  await confirmSignup(
    db,
    (await createSignup(db, { ...signup, wishes: { interests: [INTEREST] }, createdAt: now })).id,
    now,
  );
  await sendNow(instance, { notes: [SAMPLE_NOTE] });
  const [item] = await listOutbox(db, 1);
  const { subject = '', text = '', html = '' } = (await readOutbox(db, item?.id ?? 0))?.mail ?? {};
  return { subject, text, html };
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

  The mail  ${pathToFileURL(join(folder, 'digest.html'))}
  Site      ${instance.settings.publicUrl}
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
    .description('run a throwaway instance with invented papers and a finished digest')
    .action(demo);
}
