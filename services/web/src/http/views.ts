import { assetPath } from '@offprint/assets';
import type { Instance } from '@offprint/instance';
import {
  catalogues,
  languageIn,
  type Message,
  registerMessageFilters,
  say,
  sayDay,
  sayTime,
} from '@offprint/language';
import { citationOf, coinsOf, type Paper } from '@offprint/papers';
import { type Topic, translated } from '@offprint/topics';
import { count } from '@offprint/wording';
import type { FastifyReply } from 'fastify';
import { Liquid } from 'liquidjs';
import type { AdminViews } from '../admin/admin-views.ts';
import type { AdminMenu } from '../admin/menu.ts';
import type { GroupViews } from '../present/group-views.ts';
import type { LibraryViews } from '../present/library-views.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import { richText } from '../present/rich-text.ts';
import { type Viewer, viewerOf } from '../present/viewer.ts';

/** What the admin pages' layout shows around any of them. */
export type AdminFrame = {
  menu?: AdminMenu;
  zone?: string;
  here?: string;
  done?: string;
  problem?: string;
};

type Views = ReaderViews &
  GroupViews &
  LibraryViews & {
    [Name in keyof AdminViews as `admin/${Name}`]: AdminViews[Name] & AdminFrame;
  };

/** Sends the view of that name in site/views. Every value is escaped unless a filter says otherwise. */
export type Render = <Name extends keyof Views>(
  reply: FastifyReply,
  view: Name,
  data: Views[Name] & { viewer?: Viewer },
) => Promise<FastifyReply>;

export function createRenderer(instance: Instance): Render {
  const { newsletter, siteNotice, mail, llm } = instance.settings;
  const globals = {
    newsletter,
    siteNotice,
    languages: [...catalogues()].map(([tag, { name }]) => ({ tag, name })),
    hasRelay: mail.relay !== undefined,
    hasSummaries: llm !== undefined,
  };
  const liquid = new Liquid({
    root: assetPath('site', 'views'),
    extname: '.liquid',
    outputEscape: 'escape',
    strictFilters: true,
    cache: true,
  });
  registerMessageFilters(liquid);
  liquid.registerFilter('rich', { handler: richText, raw: true });
  liquid.registerFilter('coins', (paper: Paper) => coinsOf(citationOf(paper)));
  liquid.registerFilter('count', count);
  liquid.registerFilter('number', function (value: number): string {
    return value.toLocaleString(languageIn(this.context));
  });
  const registerSaying = <T>(name: string, words: (value: T, detail: string) => Message): void =>
    liquid.registerFilter(name, function (value: T, detail: string): string {
      return words(value, detail).in(languageIn(this.context));
    });
  registerSaying('day', (day: string, format = 'd LLL yyyy') => sayDay(day, format));
  registerSaying('time', (time: Date | null, zone) => (time ? sayTime(time, zone) : say('never')));
  registerSaying('translated', (topic: Topic, field) => translated(topic, field as 'name'));

  return async (reply, view, data) => {
    const viewer = data.viewer ?? (await viewerOf(instance, reply));
    const path = reply.request.url.split('?')[0];
    return reply
      .type('text/html; charset=utf-8')
      .send(
        liquid.renderFileSync(
          view,
          { path, ...data },
          { globals: { ...globals, language: reply.request.language, viewer, viewName: view } },
        ),
      );
  };
}
