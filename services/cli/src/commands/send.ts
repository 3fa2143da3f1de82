import { allowance, listChannels, pausedDomains, relayState } from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import { buildDigests, draftPosts, postNow, recipientId, sendNow } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { countSubscribers } from '@offprint/subscribers';
import { count } from '@offprint/wording';
import type { Command } from 'commander';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print } from '../terminal.ts';

interface Options {
  now?: boolean;
  dryRun?: boolean;
  to?: string;
}

async function explainDeferral({ db, clock, settings }: Instance): Promise<void> {
  const { refusal, operatorPause } = await relayState(db);
  const pause = operatorPause ?? refusal;
  if (pause) throw new UserError(`Sending is paused, and the digests stay queued: ${pause.reason}`);
  const held = (await pausedDomains(db)).find(({ held }) => held > 0);
  if (held)
    throw new UserError(
      `Digests to ${held.domain} stay queued until "offprint mail resume ${held.domain}": ${held.reason}`,
    );
  const { bulk } = await allowance(db, settings.mail.limits.perDay, clock.now());
  inform(
    bulk
      ? 'A running service tries deferred digests again. "offprint mail list --state queued" says why'
      : 'SMTP_MAX_PER_DAY has been reached. A running service sends the rest as the limit allows',
  );
}

async function whyNone({ db }: Instance, to: string | undefined): Promise<string> {
  if (to !== undefined) return `${to} has no new papers`;
  const { active } = await countSubscribers(db);
  return active > 0 ? 'Nobody has new papers' : 'There are no active subscribers';
}

/** A failing channel is told of, and fails nothing else. */
async function post(instance: Instance, signal: AbortSignal): Promise<void> {
  if ((await listChannels(instance.db)).length === 0) return;
  const posts = await postNow(instance, signal);
  if (posts.length === 0) print('No channel has new papers, so nothing was posted');
  const channels = await listChannels(instance.db);
  for (const { kind, recipient, channelId, state, reply } of posts) {
    const why =
      state !== 'submitted' && (reply ?? channels.find(({ id }) => id === channelId)?.refusal);
    print(
      `${recipient}: ${kind} ${state === 'queued' ? 'deferred' : state}${why ? `. ${why}` : ''}`,
    );
  }
}

async function send(instance: Instance, { dryRun, to }: Options): Promise<void> {
  const only = to === undefined ? undefined : await recipientId(instance, to);
  if (dryRun) {
    for (const { channel, posts } of only === undefined ? await draftPosts(instance, true) : [])
      for (const { kind, listingIds } of posts)
        print(`${channel.name}: ${kind} of ${count(listingIds.length, 'paper')}`);
    const built = await buildDigests(
      instance,
      { occasion: 'now', only },
      {
        dryRun,
        onDraft: ({ email }, digest) => print(`${email}: ${count(digest.shown, 'paper')}`),
      },
    );
    return print(`${count(built, 'digest')} would be sent`);
  }
  const signal = stopSignal();
  const [mailed, posted] = await Promise.allSettled([
    sendNow(instance, { only, signal }),
    only === undefined && post(instance, signal),
  ]);
  if (mailed.status === 'rejected') throw mailed.reason;
  const { queued, sending, ...outcomes } = mailed.value;
  const states = Object.entries({ ...outcomes, deferred: queued + sending }).filter(
    ([, number]) => number > 0,
  );
  const summary = states.map(([state, number]) => `${number} ${state}`).join(', ');
  print(summary ? `Digests: ${summary}` : `${await whyNone(instance, to)}, so no digest was sent`);
  signal.throwIfAborted();
  if (posted.status === 'rejected') throw posted.reason;
  if (outcomes.submitted > 0 && !instance.settings.mail.relay)
    inform('No SMTP_URL is set, so they are in the outbox on the admin pages');
  if (queued > 0) await explainDeferral(instance);
}

export function register(program: Command): void {
  program
    .command('send')
    .description("build and submit every active subscriber's digest, and every channel's posts")
    .option('--now', "send without waiting for each reader's hour")
    .option('--dry-run', 'say who would get how many papers, and change nothing')
    .option('--to <address>', 'only this subscriber, and no channel')
    .action((options: Options) => {
      if (!options.now && !options.dryRun)
        throw new UserError('Add --now to send at once, or --dry-run to see what would go');
      return withInstance((instance) => send(instance, options));
    });
}
