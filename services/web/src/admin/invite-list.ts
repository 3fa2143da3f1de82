import multipart from '@fastify/multipart';
import { groupBy } from '@offprint/collections';
import { deadLinkWarning } from '@offprint/config';
import { UserError } from '@offprint/errors';
import { inviteList, judgeList, type ListOutcome, type ListRequest } from '@offprint/flows';
import { listGroups, listText } from '@offprint/subscribers';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refuse } from '../http/errors.ts';
import type { App, Site } from '../site.ts';
import type { AdminViews } from './admin-views.ts';
import { act, show } from './respond.ts';

type Page = AdminViews['invite-list'];
type Typed = Record<string, string>;

const PATH = '/admin/subscribers/import';
const MAX_LIST_BYTES = 2 ** 20;
const MOST_SHOWN = 100;

/** Fills `typed` as it goes, so that a refused form can be shown again. A file becomes the box's text. */
async function readForm(request: FastifyRequest, typed: Typed): Promise<ListRequest> {
  let [file, isTooLong] = [new Uint8Array() as Uint8Array, false];
  for await (const part of request.parts()) {
    if (part.type === 'file') file = await part.toBuffer();
    else if (!part.valueTruncated) typed[part.fieldname] = String(part.value);
    isTooLong ||= part.type === 'file' ? part.file.truncated : part.valueTruncated;
  }
  if (isTooLong)
    throw new UserError('The list is over 1 MB. Split it, or run: offprint subscribers import', {
      code: 'too-large',
    });
  if (file.length > 0 && typed.list?.trim())
    throw new UserError('Paste a list or choose a file, but not both. Empty the box to use a file');
  if (file.length > 0) typed.list = listText(file);
  if (!typed.list?.trim()) throw new UserError('Paste some addresses, or choose a file');
  return { list: Buffer.from(typed.list), group: typed.group, newGroup: typed.newGroup };
}

function dryRunOf({ people, badRows, ...rest }: ListOutcome): Page['dryRun'] {
  const outcomes = [...groupBy(people, ({ outcome }) => outcome)].map(([outcome, own]) => ({
    outcome,
    total: own.length,
    emails: own.slice(0, MOST_SHOWN).map(({ email }) => email),
  }));
  return {
    ...rest,
    outcomes,
    invited: people.filter(({ isInvited }) => isInvited).length,
    badRows: badRows.slice(0, MOST_SHOWN),
    badTotal: badRows.length,
  };
}

function routes(app: App, site: Site): void {
  const showForm = async (
    reply: FastifyReply,
    page: Omit<Page, 'groups' | 'linkWarning'>,
  ): Promise<FastifyReply> =>
    show(site, reply, 'invite-list', {
      groups: await listGroups(site.db),
      linkWarning: deadLinkWarning(site.settings),
      ...page,
    });

  app.get(PATH, (_request, reply) => showForm(reply, {}));

  app.post(PATH, async (request, reply) => {
    const typed: Typed = {};
    const refused = (problem: string): Promise<FastifyReply> => showForm(reply, { typed, problem });
    try {
      const list = await readForm(request, typed);
      if (typed.action !== 'invite')
        return showForm(reply, { typed, dryRun: dryRunOf(await judgeList(site, 'admin', list)) });
      return act(site, reply, { back: '/admin/subscribers', refused }, async () => {
        const { group, ...done } = await inviteList(site, 'admin', list);
        return { ...done, to: group && `/admin/groups/${group.slug}` };
      });
    } catch (error) {
      return refused(refuse(reply, error));
    }
  });
}

/** In a scope of its own, as it alone reads uploads. */
export function inviteListPages(app: App, site: Site): void {
  app.register((scope: App, _options, done) => {
    // A browser sends each line break of a field as two bytes, so a file may come back larger.
    const limits = { fileSize: MAX_LIST_BYTES, fieldSize: 2 * MAX_LIST_BYTES, parts: 6 };
    scope.register(multipart, { limits, throwFileSizeLimit: false });
    routes(scope, site);
    done();
  });
}
