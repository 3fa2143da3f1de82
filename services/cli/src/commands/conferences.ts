import {
  announceConference,
  buildAnnouncements,
  buildConferenceMails,
  type ConferenceStanding,
  conferenceAudience,
  conferenceKnownAs,
  conferenceStanding,
  conferenceStandings,
  createMailer,
  sendUntilSettled,
} from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { dayIn } from '@offprint/time';
import { count } from '@offprint/wording';
import type { Command } from 'commander';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print, printTable } from '../terminal.ts';

function spellMails({ mails }: ConferenceStanding): string {
  return mails.map(({ state, count }) => `${count} ${state}`).join(', ');
}

async function list(instance: Instance): Promise<void> {
  const conferences = await conferenceStandings(instance);
  if (conferences.length === 0)
    return inform('There is none yet. Add an openreview or acl source with "offprint sources add"');
  const rows = conferences.map((each) => {
    const { slug, name, paperCount, announcement } = each;
    return [
      slug,
      name,
      paperCount,
      announcement && dayIn('UTC', announcement.announcedAt),
      spellMails(each),
    ];
  });
  printTable([['Slug', 'Name', 'Papers', 'Announced', 'Mails'], ...rows]);
}

async function tryOut(instance: Instance, name: string): Promise<void> {
  const conference = await conferenceKnownAs(instance, name);
  const built = await buildConferenceMails(
    instance,
    conference,
    await conferenceAudience(instance, conference),
    {
      dryRun: true,
      onDraft: ({ email }, { shown }) => print(`${email}: ${count(shown, 'paper')}`),
    },
  );
  print(`${count(built, 'mail')} about ${conference.name} would be sent`);
}

async function announce(instance: Instance, name: string): Promise<void> {
  const [mailer, signal] = [await createMailer(instance), stopSignal()];
  const { action } = await announceConference(instance, 'command', name);
  await buildAnnouncements(instance, { signal });
  const { queued } = await sendUntilSettled(instance, mailer, { kind: 'conference' }, signal);
  const mails = spellMails(await conferenceStanding(instance, name));
  print(`${action}. ${mails ? `Its mails so far: ${mails}` : 'No reader was owed a mail'}`);
  signal.throwIfAborted();
  if (queued > 0)
    inform(
      'A running service sends the rest. "offprint mail list --state queued" says why they wait',
    );
  else if (mails && !instance.settings.mail.relay)
    inform('No SMTP_URL is set, so they are in the outbox on the admin pages');
}

export function register(program: Command): void {
  const conferences = program.command('conferences').description('list and announce conferences');
  conferences
    .command('list')
    .description('list the conferences, and what came of announcing them')
    .action(() => withInstance(list));
  conferences
    .command('announce')
    .description('mail each reader their best papers from a conference, once')
    .argument('<conference>', 'its slug or name, such as iclr-2025')
    .option('--dry-run', 'say who would get how many papers, and change nothing')
    .action((name: string, { dryRun }: { dryRun?: boolean }) =>
      withInstance((instance) => (dryRun ? tryOut : announce)(instance, name)),
    );
}
