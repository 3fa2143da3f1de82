import {
  addGroup,
  type Done,
  editGroup,
  type GroupFields,
  INVITATION_OUTCOMES,
  invitationsOf,
  inviteToGroup,
  removeFromGroup,
  removeGroup,
  requireGroup,
  setGroupRole,
} from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { listGroups, membersOf, ROLES, type Role, readAddress } from '@offprint/subscribers';
import { Argument, type Command } from 'commander';
import { withInstance } from '../lifetime.ts';
import { inform, print, printDone, printJson, printTable } from '../terminal.ts';
import { registerChat } from './groups-chat.ts';

type FieldOptions = Omit<GroupFields, 'slug' | 'interests'> & { interest?: string[] };
type InviteOptions = { organiser?: boolean; again?: boolean; dryRun?: boolean };

function withFields(command: Command): Command {
  const number = (text: string): number => (text.trim() ? Number(text) : Number.NaN);
  return command
    .option('--name <name>', 'what its members see')
    .option('--topics <slugs>', 'its topics, with commas between', (text) =>
      text.split(/[\s,]+/).filter(Boolean),
    )
    .option(
      '--interest <sentence>',
      'a subject in its own words; may be repeated',
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option('--hour <hour>', 'when its picks are posted, from 0 to 23', number)
    .option('--time-zone <zone>', 'of that hour and of its meetings')
    .option('--language <tag>', 'of its posts and invitations, such as zh-CN')
    .option('--length <papers>', 'the most papers in its daily picks', number);
}

function fieldsIn({ interest, ...fields }: FieldOptions): GroupFields {
  return { ...fields, interests: interest };
}

function report(work: (instance: Instance) => Promise<Done>): Promise<void> {
  return withInstance(async (instance) => printDone(await work(instance)));
}

async function list({ db }: Instance, json?: boolean): Promise<void> {
  const groups = await listGroups(db);
  if (json) return printJson(groups);
  if (groups.length === 0) return inform('There are no groups. Make one with: offprint groups add');
  printTable([
    ['SLUG', 'NAME', 'MEMBERS', 'TOPICS'],
    ...groups.map(({ slug, name, members, topics }) => [slug, name, members, topics.join(' ')]),
  ]);
}

async function listMembers(instance: Instance, slug: string, json?: boolean): Promise<void> {
  const group = await requireGroup(instance, slug);
  const members = await membersOf(instance.db, group.id);
  const invited = await invitationsOf(instance, group);
  const people = [
    ...members.map(({ email, name, role }) => ({ email, name, role, status: 'joined' })),
    ...invited.map(({ email, role }) => ({ email, name: null, role, status: 'invited' })),
  ];
  if (json) return printJson(people);
  if (people.length === 0) return inform(`Nobody is in ${slug}, or invited to it`);
  printTable([['EMAIL', 'NAME', 'ROLE', 'STATUS'], ...people.map((each) => Object.values(each))]);
}

async function invite(
  instance: Instance,
  slug: string,
  addresses: string[],
  { organiser, ...options }: InviteOptions,
): Promise<void> {
  const emails = addresses.map(readAddress);
  const { invitees, done } = await inviteToGroup(instance, 'command', slug, emails, {
    ...options,
    role: organiser ? 'organiser' : 'member',
  });
  for (const { email, outcome } of invitees) print(`${email}: ${INVITATION_OUTCOMES[outcome]}`);
  if (options.dryRun) inform('This was a dry run, and nobody was invited');
  if (done?.note) inform(done.note);
}

function registerPeople(groups: Command): void {
  groups
    .command('members <slug>')
    .description('show who is in a group, and who is invited')
    .option('--json', 'print JSON')
    .action((slug: string, { json }: { json?: boolean }) =>
      withInstance((instance) => listMembers(instance, slug, json)),
    );
  groups
    .command('invite <slug> <addresses...>')
    .description('mail invitations to join a group')
    .option('--organiser', 'they join as organisers')
    .option('--again', 'also those who left or were invited before, as they have asked')
    .option('--dry-run', 'say what would happen')
    .action((slug: string, addresses: string[], options: InviteOptions) =>
      withInstance((instance) => invite(instance, slug, addresses, options)),
    );
  groups
    .command('role <slug> <address>')
    .addArgument(new Argument('<role>').choices(ROLES))
    .description('make a member an organiser, or a plain member again')
    .action((slug: string, address: string, role: Role) =>
      report((instance) => setGroupRole(instance, 'command', slug, readAddress(address), role)),
    );
  groups
    .command('remove-member <slug> <address>')
    .description('take someone out of a group, or withdraw their invitation')
    .action((slug: string, address: string) =>
      report((instance) => removeFromGroup(instance, 'command', slug, readAddress(address))),
    );
}

export function register(program: Command): void {
  const groups = program
    .command('groups')
    .description('make groups, invite their members, and connect their chat');
  withFields(groups.command('add <slug>'))
    .description('make a group')
    .action((slug: string, options: FieldOptions) =>
      report((instance) => addGroup(instance, 'command', { ...fieldsIn(options), slug })),
    );
  withFields(groups.command('edit <slug>'))
    .description('change what is given, and keep the rest')
    .action((slug: string, options: FieldOptions) =>
      report((instance) => editGroup(instance, 'command', slug, fieldsIn(options))),
    );
  groups
    .command('list')
    .description('show the groups')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: boolean }) => withInstance((instance) => list(instance, json)));
  groups
    .command('remove <slug>')
    .description('delete a group, with its recommendations and meetings')
    .requiredOption('--yes', 'say that you are sure')
    .action((slug: string) => report((instance) => removeGroup(instance, 'command', slug)));
  registerPeople(groups);
  registerChat(groups);
}
