import { UserError } from '@offprint/errors';
import { type Done, PAGE_SIZE } from '@offprint/flows';
import type { Paging } from '@offprint/papers';
import { MINUTE, SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import type { AdminFrame } from '../http/views.ts';
import { withQuery } from '../present/paging.ts';
import type { Site } from '../site.ts';
import type { AdminViews, Paged } from './admin-views.ts';
import { adminMenu } from './menu.ts';

interface Return {
  back: string;
  /** Shows the form again with what was typed. Without it, the problem is shown at `back`. */
  refused?(problem: string): Promise<FastifyReply>;
}

const NOTICE = 'offprint_notice';
const NOTICE_OPTIONS = { path: '/admin', httpOnly: true, sameSite: 'lax' } as const;
const MAX_NOTICE_LENGTH = 400;

/** A page of the admin area to return to. Anything else gives way to the fallback. */
export function adminPath(fallback: string): z.ZodType<string> {
  return z
    .string()
    .regex(/^\/admin[!-~]*$/)
    .catch(fallback);
}

/** The body of a button that more than one page has. */
export function backTo(fallback: string): z.ZodType<{ back: string }> {
  return z.object({ back: adminPath(fallback) }).catch({ back: fallback });
}

/** Operators' days and times are those of the instance's default reader. */
export function zoneOf({ settings }: Site): string {
  return settings.signup.defaults.timeZone;
}

// A notice crosses the redirect in a sealed cookie, so no link can put words on an admin page.

function leaveNotice(
  { tokens }: Site,
  reply: FastifyReply,
  kind: 'done' | 'problem',
  text: string,
): void {
  const notice = `${kind} ${oneLine(text, MAX_NOTICE_LENGTH)}`;
  const options = { ...NOTICE_OPTIONS, maxAge: MINUTE / SECOND };
  reply.setCookie(NOTICE, `${tokens.seal(`notice ${notice}`)} ${notice}`, options);
}

function takeNotice({ tokens }: Site, reply: FastifyReply): AdminFrame {
  const [, seal, kind = '', text] =
    reply.request.cookies[NOTICE]?.match(/^(\w+) (\w+) (.*)$/) ?? [];
  if (!seal) return {};
  reply.clearCookie(NOTICE, NOTICE_OPTIONS);
  return seal === tokens.seal(`notice ${kind} ${text}`) ? { [kind]: text } : {};
}

/** Sends a view from site/views/admin, with any notice that the last action left. */
export function show<Name extends keyof AdminViews>(
  site: Site,
  reply: FastifyReply,
  view: Name,
  data: AdminViews[Name],
): Promise<FastifyReply> {
  const { method, url } = reply.request;
  const menu = adminMenu(url, site.settings.llm !== undefined);
  const frame = { menu, zone: zoneOf(site), here: method === 'POST' ? undefined : url };
  return site.render<`admin/${keyof AdminViews}`>(reply, `admin/${view}`, {
    ...frame,
    ...takeNotice(site, reply),
    ...data,
  });
}

/** Runs an operator's flow, and shows what came of it on the page at `to`, or else `back`. */
export async function act(
  site: Site,
  reply: FastifyReply,
  { back, refused }: Return,
  work: () => Promise<Done & { to?: string }>,
): Promise<FastifyReply> {
  try {
    const { action, note, to = back } = await work();
    leaveNotice(site, reply, 'done', note ? `${action}. ${note}.` : `${action}.`);
    return reply.redirect(to, 303);
  } catch (error) {
    const problem = refuse(reply, error);
    if (refused) return refused(problem);
    leaveNotice(site, reply, 'problem', problem);
    return reply.redirect(back, 303);
  }
}

/** One page of a list that is too long to count. The extra row tells whether there is another. */
export async function pageOf<Item>(
  path: string,
  query: Record<string, string | number | undefined> & { page: number },
  load: (paging: Paging) => Promise<Item[]>,
): Promise<Paged<Item>> {
  const { page } = query;
  const items = await load({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE + 1 });
  const pager = {
    page,
    previous: page > 1 ? withQuery(path, { ...query, page: page - 1 }) : undefined,
    next: items.length > PAGE_SIZE ? withQuery(path, { ...query, page: page + 1 }) : undefined,
  };
  return { items: items.slice(0, PAGE_SIZE), pager };
}

/** For what cannot be undone. */
export const sureBody = z.object({ sure: z.string().optional() }).catch({});

export function requireSure({ sure }: { sure?: string }): void {
  if (sure !== 'yes') throw new UserError('Tick the box to say that you are sure');
}
