import { countPerDay, type Trend } from '@offprint/operations';
import { papersPerDay } from '@offprint/papers';
import { addDays, dayIn } from '@offprint/time';
import { dailyChart } from '../present/chart.ts';
import type { App, Site } from '../site.ts';
import { show, zoneOf } from './respond.ts';

const DAYS = 30;
const TITLES: Record<Trend, string> = {
  joined: 'Subscribers who joined',
  left: 'Subscribers who left',
  mails: 'Mails handed to the relay',
  outbox: 'Mails kept in the outbox',
  unsent: 'Deliveries failed or expired',
  bounces: 'Bounces',
  complaints: 'Complaints',
  likes: 'Votes for more',
  dislikes: 'Votes for less',
};

export function plotPages(app: App, site: Site): void {
  const { db, clock } = site;
  app.get('/admin/plots', async (_request, reply) => {
    const to = dayIn(zoneOf(site), clock.now());
    const days = { from: addDays(to, 1 - DAYS), to };
    const papers = dailyChart('Papers listed', days, await papersPerDay(db, days));
    const charts = [];
    // One at a time, so that this page never holds more than one of the readers' connections.
    for (const trend of Object.keys(TITLES) as Trend[])
      charts.push(
        dailyChart(TITLES[trend], days, await countPerDay(db, trend, days, zoneOf(site))),
      );
    return show(site, reply, 'plots', { papers, charts, days: DAYS });
  });
}
