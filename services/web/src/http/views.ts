import { assetPath } from '@offprint/assets';
import type { Instance } from '@offprint/instance';
import { ENGLISH, registerMessageFilters } from '@offprint/language';
import { dayIn, spellDay } from '@offprint/time';
import { count } from '@offprint/wording';
import type { FastifyReply } from 'fastify';
import { Liquid } from 'liquidjs';
import type { AdminViews } from '../admin/admin-views.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import { richText } from '../present/rich-text.ts';
import { type Viewer, viewerOf } from '../present/viewer.ts';

/** What the admin pages' layout shows around any of them. */
export type AdminFrame = { zone?: string; here?: string; done?: string; problem?: string };

type Views = ReaderViews & {
  [Name in keyof AdminViews as `admin/${Name}`]: AdminViews[Name] & AdminFrame;
};

/** Sends the view of that name in site/views. Every value is escaped unless a filter says otherwise. */
export type Render = <Name extends keyof Views>(
  reply: FastifyReply,
  view: Name,
  data: Views[Name] & { viewer?: Viewer },
) => Promise<FastifyReply>;

function spellTime(time: Date, timeZone = 'UTC'): string {
  const clockTime = time.toLocaleTimeString('en-GB', {
    timeZone,
    hour: '2-digit',
    minute: '2-digit',
  });
  return `${spellDay(dayIn(timeZone, time), 'ccc d LLL')}, ${clockTime}`;
}

export function createRenderer(instance: Instance): Render {
  const { newsletter, siteNotice, mail } = instance.settings;
  const globals = { newsletter, siteNotice, hasRelay: mail.relay !== undefined };
  const liquid = new Liquid({
    root: assetPath('site', 'views'),
    extname: '.liquid',
    outputEscape: 'escape',
    strictFilters: true,
    cache: true,
  });
  registerMessageFilters(liquid, () => ENGLISH);
  liquid.registerFilter('rich', { handler: richText, raw: true });
  liquid.registerFilter('count', count);
  liquid.registerFilter('number', (value: number) => value.toLocaleString('en'));
  liquid.registerFilter('day', (day: string, format?: string) =>
    spellDay(day, format ?? 'd LLL yyyy'),
  );
  liquid.registerFilter('time', (time: Date | null, zone?: string) =>
    time ? spellTime(time, zone) : 'never',
  );

  return async (reply, view, data) => {
    const viewer = data.viewer ?? (await viewerOf(instance, reply));
    const path = reply.request.url.split('?')[0];
    return reply
      .type('text/html; charset=utf-8')
      .send(liquid.renderFileSync(view, { path, ...data }, { globals: { ...globals, viewer } }));
  };
}
