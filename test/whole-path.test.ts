import { readFileSync } from 'node:fs';
import { startCurator } from '@offprint/curator';
import { countDeliveries } from '@offprint/delivery';
import { sendNow } from '@offprint/flows';
import { startIngest } from '@offprint/ingest';
import { startMailer } from '@offprint/mailer';
import { setSourceEnabled } from '@offprint/sources';
import { subscriberByAddress } from '@offprint/subscribers';
import {
  addPapers,
  freePort,
  linkIn,
  needShared,
  newPage,
  onPostgres,
  onRedis,
  runCommand,
  running,
  startRelay,
  startStandIn,
  testClock,
  testInstance,
  testQueues,
  until,
} from '@offprint/testing';
import { DAY } from '@offprint/time';
import { startWeb } from '@offprint/web';
import { expect, test } from 'vitest';

const READER = 'reader@example.org';
const TOPICS = { rlvr: 'RL with verifiable rewards', 'multimodal-agents': 'Multimodal agents' };

/** The arXiv ids in a capture that `offprint tag` files under the reader's topics, and that are news. */
async function wantedIn(path: string) {
  const linesOf = async (command: string) =>
    (await runCommand([command, path])).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [entries, tags] = await Promise.all([linesOf('parse'), linesOf('tag')]);
  return entries
    .filter(
      (entry, line) =>
        !entry.announce?.startsWith('replace') && tags[line].topics.some((slug) => slug in TOPICS),
    )
    .map((entry) => entry.arxivId);
}

let expected: Promise<string[][]> | undefined;

test.for(['embedded', 'PostgreSQL and Redis'])(
  'real listings become a digest in the inbox, on %s',
  async (stack, context) => {
    const huggingface = needShared(context, 'listings', 'huggingface', 'api-daily-2026-07-31.json');
    const arxiv = needShared(context, 'listings', 'arxiv', 'atom-cs.AI-2025-08-20-closed.xml');
    const page = await newPage(context, { timezoneId: 'Europe/London' });
    const servers =
      stack === 'embedded' ? {} : { ...(await onPostgres(context)), ...(await onRedis(context)) };
    const relay = await startRelay();
    const sources = await startStandIn(({ pathname, searchParams }) => {
      if (pathname === '/atom/cs.AI') return { body: readFileSync(arxiv) };
      if (pathname !== '/api/daily_papers') return { status: 404 };
      return { body: searchParams.get('date') === '2026-07-31' ? readFileSync(huggingface) : '[]' };
    });
    const settings = {
      ...servers,
      ...sources.sourceSettings,
      SMTP_URL: relay.url,
      PORT: String(await freePort()),
    };
    const instance = await testInstance(settings, testClock('2026-07-31T04:30:00Z'));
    const { db, clock } = instance;
    for (const category of ['CL', 'CV', 'LG'])
      await setSourceEnabled(db, `arxiv-cs.${category}`, false, clock.now());
    const queues = await testQueues(instance);
    running(await startWeb(instance, queues));
    running(await startMailer(instance, queues));

    await page.goto(instance.settings.publicUrl);
    for (const name of Object.values(TOPICS)) await page.getByLabel(name).check();
    await page.getByLabel('Email').fill(READER);
    await page.getByRole('button', { name: 'Subscribe' }).click();
    await page.goto(linkIn(await relay.next(READER), '/confirm/'));
    await page.getByRole('button', { name: 'Confirm' }).click();
    expect(await page.textContent('main')).toContain('Fri 31 Jul, 07:00 (Europe/London)');

    // Nothing is due when these start, so it is a later cron tick that finds the sources.
    await db
      .updateTable('sources')
      .set({ nextPollAt: new Date('2026-07-31T05:00:00Z') })
      .execute();
    await db.updateTable('subscribers').set({ awaitsFirstDigest: false }).execute();
    running(startIngest(instance, queues));
    running(await startCurator(instance, queues));
    expected ??= Promise.all([huggingface, arxiv].map(wantedIn));
    const [fromHuggingFace = [], fromArxiv = []] = await expected;
    expect([sources.requests, fromHuggingFace.length > 3, fromArxiv.length > 0]).toEqual([
      [],
      true,
      true,
    ]);
    clock.set('2026-07-31T05:00:00Z');
    await until('both sources to be curated', async () => {
      const listings = await db
        .selectFrom('listings')
        .leftJoin('papers', 'papers.id', 'paperId')
        .select(['source', 'needsTags'])
        .execute();
      return (
        new Set(listings.map(({ source }) => source)).size === 2 &&
        listings.every(({ needsTags }) => needsTags === false)
      );
    });
    expect(relay.mails).toHaveLength(1);

    // The stand-in has no past days of arXiv, so the digest waits its half hour and then says so.
    clock.set('2026-07-31T06:31:00Z');
    const digest = await relay.next(READER);
    const idsIn = (part = '') =>
      [...part.matchAll(/https:\/\/arxiv\.org\/abs\/([\d.]+)/g)].map(([, id]) => id).sort();
    expect(idsIn(digest.text)).toEqual([...fromHuggingFace, ...fromArxiv].sort());
    expect(idsIn(digest.html)).toEqual(idsIn(digest.text));
    for (const words of [...Object.values(TOPICS), 'arXiv cs.AI could not be read in full'])
      expect(digest.text).toContain(words);
    expect(digest.subject).toContain('31 Jul');

    await until(
      'the digest to be recorded',
      async () => (await countDeliveries(db)).submitted === 2,
    );
    expect((await sendNow(instance)).submitted).toBe(0);
    clock.advance(DAY);
    await until(
      "the next day's turn",
      async () => ((await subscriberByAddress(db, READER))?.nextDigestAt ?? 0) > clock.now(),
    );
    expect((await countDeliveries(db, { kind: 'digest' })).queued).toBe(0);

    await page.goto(linkIn(digest, '/unsubscribe/'));
    await page.getByRole('button', { name: 'Unsubscribe' }).click();
    expect(await page.textContent('h1')).toBe('You are unsubscribed');
    await addPapers(instance, [{}]);
    await sendNow(instance);
    expect(relay.mails).toHaveLength(2);
  },
);
