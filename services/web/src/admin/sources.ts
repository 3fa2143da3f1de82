import { UserError } from '@offprint/errors';
import {
  adapterOf,
  addSource,
  countSetAside,
  coverageOf,
  isGap,
  listSetAside,
  listSources,
  requestRefetch,
  SOURCE_KINDS,
  type Source,
  type SourceHealth,
  setSourceEnabled,
  sourceHealth,
} from '@offprint/sources';
import { dayIn } from '@offprint/time';
import { count } from '@offprint/wording';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { found } from '../http/errors.ts';
import { dayField, optional, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { calendarOf, DAY_STATES, DAYS_PER_PAGE } from './calendar.ts';
import { act, pageOf, show } from './respond.ts';

const PATH = '/admin/sources';
/** About ten years of calendars. */
const MOST_PAGES = 100;
const SOON = 'It is fetched within seconds; reload to see how it went';
const params = z.object({ name: z.string() });
const dayParams = params.extend({ day: dayField });

async function sourceNamed({ db }: Site, name: string): Promise<Source> {
  return found(
    (await listSources(db)).find((source) => source.name === name),
    'source',
  );
}

/** Why asking for the day again would do nothing. */
function refetchObjection(
  { settings, clock }: Site,
  source: Source,
  day: string,
  isKnown: boolean,
): string | undefined {
  const { zone, hasHistory } = adapterOf(source.kind);
  const today = dayIn(zone, clock.now());
  if (settings.offline) return 'OFFPRINT_OFFLINE is set, so no source is fetched';
  if (!source.enabled) return `${source.name} is disabled. Enable it first`;
  if (day > today) return 'That day has not begun at the source';
  if (day < today && !hasHistory)
    return `${source.name} shows only its present, so a past day cannot be fetched`;
  if (!isKnown && day < source.coversFrom)
    return `That day is before the source was added. Fetch it with: offprint ingest ${source.name} --from ${day} --to ${day}`;
  return undefined;
}

async function showSources(
  site: Site,
  reply: FastifyReply,
  page: number,
  form: object = {},
): Promise<FastifyReply> {
  const { db, clock, settings } = site;
  const health = await sourceHealth(db, clock.now(), page * DAYS_PER_PAGE);
  const hasTrouble = ({ source, gaps }: SourceHealth): number =>
    Number(source.enabled && gaps.length > 0);
  health.sort((a, b) => hasTrouble(b) - hasTrouble(a));
  const setAside = await countSetAside(db);
  const sources = health.map((each) => ({
    ...each,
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
  const { db, clock } = site;
  app.get(`${PATH}/:name/days/:day`, { schema: { params: dayParams } }, async (request, reply) => {
    const { name, day } = request.params;
    const source = await sourceNamed(site, name);
    const coverage = (await coverageOf(db, name)).get(day);
    return show(site, reply, 'source-day', {
      source,
      day,
      coverage,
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
      return act(site, reply, { back }, async () => {
        const isKnown = (await coverageOf(db, name)).has(day);
        const objection = refetchObjection(site, source, day, isKnown);
        if (objection) throw new UserError(objection);
        await requestRefetch(db, name, day, clock.now());
        return { action: `Asked for ${name} on ${day} again`, note: SOON };
      });
    },
  );

  app.post(`${PATH}/:name/refetch`, { schema: { params } }, async ({ params: { name } }, reply) => {
    const source = await sourceNamed(site, name);
    return act(site, reply, { back: PATH }, async () => {
      const gaps = [...(await coverageOf(db, name)).values()].filter(isGap).map(({ day }) => day);
      const objections = gaps.map((day) => refetchObjection(site, source, day, true));
      const days = gaps.filter((_, index) => !objections[index]);
      if (days.length === 0) throw new UserError(objections[0] ?? `${name} has no gap`);
      for (const day of days) await requestRefetch(db, name, day, clock.now());
      return { action: `Asked for ${count(days.length, 'day')} of ${name} again`, note: SOON };
    });
  });
}

export function sourcePages(app: App, site: Site): void {
  const { db, clock } = site;
  const querystring = z.object({ page: pageField.pipe(z.number().max(MOST_PAGES)) });
  app.get(PATH, { schema: { querystring } }, ({ query }, reply) =>
    showSources(site, reply, query.page),
  );

  const text = optional(z.string().trim().max(2000));
  const body = z.object({ kind: z.string().max(100), target: text, name: text });
  app.post(PATH, { schema: { body } }, ({ body: typed }, reply) =>
    act(
      site,
      reply,
      { back: PATH, refused: (problem) => showSources(site, reply, 1, { typed, problem }) },
      async () => ({
        action: `Added the source ${(await addSource(db, typed, clock.now())).name}`,
      }),
    ),
  );

  for (const [verb, done] of [
    ['enable', 'Enabled'],
    ['disable', 'Disabled'],
  ])
    app.post(`${PATH}/:name/${verb}`, { schema: { params } }, (request, reply) =>
      act(site, reply, { back: PATH }, async () => {
        const { name } = await setSourceEnabled(
          db,
          request.params.name,
          verb === 'enable',
          clock.now(),
        );
        return { action: `${done} the source ${name}` };
      }),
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
}
