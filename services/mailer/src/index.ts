import { randomBytes } from 'node:crypto';
import { hasMailWork, queueReminders, retryRelay } from '@offprint/delivery';
import {
  buildAnnouncements,
  buildDueDigests,
  buildPosts,
  checkBounceMailbox,
  createMailer,
  dueAudiences,
  hasTastesToTrain,
  type MailerNeeds,
  oweFirstDigests,
  tellOfRemovedTopics,
  trainTastes,
  unfinishedAnnouncements,
} from '@offprint/flows';
import {
  EVERY_FEW_SECONDS,
  type Queues,
  type Stoppable,
  startTicks,
  together,
} from '@offprint/queue';
import { MINUTE, SECOND } from '@offprint/time';
import { count } from '@offprint/wording';
import { startPosting } from './posting.ts';

function watchBounces(instance: MailerNeeds, queues: Queues): Stoppable {
  // With no mailbox there is only an earlier alert to clear.
  if (!instance.settings.mail.mailbox)
    return startTicks('0 * * * *', instance.log, () => checkBounceMailbox(instance));
  return together(
    queues.work('bounces', 1, (_key, signal) => checkBounceMailbox(instance, signal)),
    startTicks('*/5 * * * *', instance.log, () => queues.add('bounces', 'mailbox')),
  );
}

export async function startMailer(instance: MailerNeeds, queues: Queues): Promise<Stoppable> {
  const { db, clock, log, settings } = instance;
  const mailer = await createMailer(instance);
  // A restart is how a corrected password arrives.
  await retryRelay(db, clock.now());
  await oweFirstDigests(instance);
  // Each mailer adds a job under its own key, so there are as many as there are mailers to take them.
  const ownKey = `mailer-${randomBytes(4).toString('hex')}`;

  // Sending starts with the first batch. If the queue is away, a later tick adds the job.
  const onQueued = (): Promise<void> => queues.add('send', ownKey).catch(() => undefined);

  async function lookForWork(): Promise<void> {
    await queueReminders(db, clock.now());
    if (await hasMailWork(db, settings.mail.limits.perDay, clock.now()))
      await queues.add('send', ownKey);
    if ((await dueAudiences(instance)).length > 0) await queues.add('digest', 'due');
    if ((await unfinishedAnnouncements(instance)).length > 0)
      await queues.add('digest', 'conferences');
  }
  return together(
    // Each key has a place, so that a digest never waits for training, posts or a conference.
    queues.work('digest', 4, (key, signal) => {
      if (key === 'posts') return buildPosts(instance);
      if (key === 'conferences') return buildAnnouncements(instance, { signal, onQueued });
      return key === 'tastes'
        ? trainTastes(instance, signal)
        : buildDueDigests(instance, { signal, onQueued });
    }),
    queues.work('send', 1, async (_key, signal) => {
      const submitted = await mailer.send(signal);
      const where = settings.mail.relay
        ? 'the relay'
        : `the outbox at ${settings.publicUrl}/admin/outbox`;
      if (submitted > 0) log.info(`Submitted ${count(submitted, 'mail')} to ${where}`);
    }),
    startTicks(EVERY_FEW_SECONDS, log, lookForWork),
    startTicks(15 * SECOND, log, mailer.refreshTemplates),
    startTicks(15 * SECOND, log, () => tellOfRemovedTopics(instance)),
    startTicks(5 * MINUTE, log, async () => {
      if (await hasTastesToTrain(instance)) await queues.add('digest', 'tastes');
    }),
    watchBounces(instance, queues),
    startPosting(instance, queues),
  );
}
