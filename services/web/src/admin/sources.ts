import {
  createSource,
  editSource,
  enableSource,
  refetchDay,
  refetchGaps,
  refetchObjection,
  removeSource,
  sourceNamed,
} from '@offprint/flows';
import {
  countSetAside,
  coverageOf,
  isShippedSource,
  listSetAside,
  nextReading,
  SOURCE_KINDS,
  type SourceHealth,
  sourceHealth,
} from '@offprint/sources';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { dayField, optional, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { Refused } from './admin-views.ts';
import { calendarOf, DAY_STATES, DAYS_PER_PAGE } from './calendar.ts';
import { act, pageOf, requireSure, show, sureBody } from './respond.ts';

const PATH = '/admin/sources';
/** About ten years of calendars. */
const MOST_PAGES = 100;
const params = z.object({ name: z.string() });
const text = optional(z.string().trim().max(2000));
const dayParams = params.extend({ day: dayField });

async function showSources(
  site: Site,
  reply: FastifyReply,
  page: number,
  form: Refused = {},
): Promise<FastifyReply> {
  const { db, clock, settings } = site;
  const health = await sourceHealth(db, clock.now(), page * DAYS_PER_PAGE);
  const hasTrouble = ({ source, gaps }: SourceHealth): number =>
    Number(source.enabled && gaps.length > 0);
  health.sort((a, b) => hasTrouble(b) - hasTrouble(a));
  const setAside = await countSetAside(db);
  const shipped = await Promise.all(health.map(({ source }) => isShippedSource(source)));
  const sources = health.map((each, at) => ({
    ...each,
    isOwn: !shipped[at],
    calendar: calendarOf(each, page),
    setAside: setAside.get(each.source.name) ?? 0,
    isDue: each.source.nextPollAt <= clock.now(),
  }));
  return show(site, reply, 'sources', {
    sources,
    page,
    states: DAY_STATES,
    kinds: SOURCE_KINDS,
    isOffline: settings.offline,
    hasEarlier: page < MOST_PAGES,
    ...form,
  });
}

function dayPages(app: App, site: Site): void {
  const { db } = site;
  app.get(`${PATH}/:name/days/:day`, { schema: { params: dayParams } }, async (request, reply) => {
    const { name, day } = request.params;
    const source = await sourceNamed(site, name);
    const coverage = (await coverageOf(db, name)).get(day);
    return show(site, reply, 'source-day', {
      source,
      day,
      coverage,
      nextReading: coverage && nextReading(coverage),
      state: DAY_STATES[coverage?.state ?? 'unread'],
      objection: refetchObjection(site, source, day, coverage !== undefined),
    });
  });

  app.post(
    `${PATH}/:name/days/:day/refetch`,
    { schema: { params: dayParams } },
    async (request, reply) => {
      const { name, day } = request.params;
      const source = await sourceNamed(site, name);
      const back = `${PATH}/${encodeURIComponent(name)}/days/${day}`;
      return act(site, reply, { back }, () => refetchDay(site, 'admin', source, day));
    },
  );

  app.post(`${PATH}/:name/refetch`, { schema: { params } }, async ({ params: { name } }, reply) => {
    const source = await sourceNamed(site, name);
    return act(site, reply, { back: PATH }, () => refetchGaps(site, 'admin', source));
  });
}

function editPages(app: App, site: Site): void {
  async function showEditor(
    reply: FastifyReply,
    name: string,
    form?: Refused,
  ): Promise<FastifyReply> {
    const source = await sourceNamed(site, name);
    return show(site, reply, 'source', { source, typed: { name, target: source.target }, ...form });
  }
  app.get(`${PATH}/:name/edit`, { schema: { params } }, (request, reply) =>
    showEditor(reply, request.params.name),
  );

  const edit = { params, body: z.object({ target: text, name: text }) };
  app.post(`${PATH}/:name/edit`, { schema: edit }, ({ params: { name }, body: typed }, reply) =>
    act(
      site,
      reply,
      { back: PATH, refused: (problem) => showEditor(reply, name, { typed, problem }) },
      () => editSource(site, 'admin', name, typed),
    ),
  );

  const remove = { params, body: sureBody };
  app.post(`${PATH}/:name/remove`, { schema: remove }, ({ params: { name }, body }, reply) =>
    act(site, reply, { back: PATH }, async () => {
      requireSure(body);
      return removeSource(site, 'admin', name);
    }),
  );
}

export function sourcePages(app: App, site: Site): void {
  const { db } = site;
  const querystring = z.object({ page: pageField.pipe(z.number().max(MOST_PAGES)) });
  app.get(PATH, { schema: { querystring } }, ({ query }, reply) =>
    showSources(site, reply, query.page),
  );

  const body = z.object({ kind: z.string().max(100), target: text, name: text });
  app.post(PATH, { schema: { body } }, ({ body: typed }, reply) =>
    act(
      site,
      reply,
      { back: PATH, refused: (problem) => showSources(site, reply, 1, { typed, problem }) },
      () => createSource(site, 'admin', typed),
    ),
  );

  for (const verb of ['enable', 'disable'])
    app.post(`${PATH}/:name/${verb}`, { schema: { params } }, (request, reply) =>
      act(site, reply, { back: PATH }, () =>
        enableSource(site, 'admin', request.params.name, verb === 'enable'),
      ),
    );

  const filter = z.object({ source: text, page: pageField });
  app.get(`${PATH}/set-aside`, { schema: { querystring: filter } }, async ({ query }, reply) =>
    show(site, reply, 'set-aside', {
      ...(await pageOf(`${PATH}/set-aside`, query, (paging) =>
        listSetAside(db, query.source, paging),
      )),
      source: query.source,
    }),
  );
  dayPages(app, site);
  editPages(app, site);
}
