import type { Environment } from '@offprint/config';
import { type Delivery, listDeliveries, queueMail } from '@offprint/delivery';
import { listActions, SERVICES, startHeartbeats } from '@offprint/operations';
import type { Queues } from '@offprint/queue';
import type { Subscriber } from '@offprint/subscribers';
import { running, type TestInstance, testInstance, testQueues, until } from '@offprint/testing';
import type { LightMyRequestResponse } from 'fastify';
import { expect, onTestFinished } from 'vitest';
import { buildApp } from '../src/app.ts';
import type { App } from '../src/site.ts';

export const PASSWORD = 'a password for tests';

export interface AdminSite extends TestInstance {
  app: App;
  queues: Queues;
  routes: { method: string; url: string }[];
  /** A page's markup, as the signed-in operator gets it. */
  open(url: string): Promise<string>;
  post(url: string, form?: Record<string, string>): Promise<LightMyRequestResponse>;
  /** Posts a form, follows the redirect, and returns the notice that is shown there. */
  press(url: string, form?: Record<string, string>): Promise<string>;
  /** Oldest first. */
  record(): Promise<string[]>;
}

export function textOf(markup = ''): string {
  const text = markup.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');
  return text.replaceAll('&#39;', "'").replaceAll('&#34;', '"').trim();
}

export async function adminSite(environment: Environment = {}): Promise<AdminSite> {
  const instance = await testInstance({ OFFPRINT_ADMIN_PASSWORD: PASSWORD, ...environment });
  const [queues, routes] = [await testQueues(instance), [] as AdminSite['routes']];
  const app = await buildApp(instance, queues, (method, url) => routes.push({ method, url }));
  onTestFinished(() => app.close());
  const cookies: Record<string, string> = {};

  async function send(url: string, form?: Record<string, string>): Promise<LightMyRequestResponse> {
    const posting = form && {
      method: 'POST' as const,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      payload: new URLSearchParams(form).toString(),
    };
    const response = await app.inject({ url, cookies, ...posting });
    for (const { name, value } of response.cookies) cookies[name] = value;
    return response;
  }
  async function open(url: string): Promise<string> {
    const { statusCode, body } = await send(url);
    expect(statusCode, url).toBe(200);
    return body;
  }
  async function press(url: string, form = {}): Promise<string> {
    const { statusCode, headers } = await send(url, form);
    expect(statusCode, url).toBe(303);
    const page = await open(String(headers.location));
    return textOf(page.match(/<main[^>]*>\s*<p class="notice .*?<\/p>/s)?.[0]);
  }
  await send('/admin/sign-in', { password: PASSWORD });
  return {
    ...instance,
    app,
    queues,
    routes,
    open,
    press,
    post: (url, form = {}) => send(url, form),
    record: async () => (await listActions(instance.db, 100)).map(({ action }) => action).reverse(),
  };
}

/** Has every service report that it is alive. */
export async function reportWorkers(site: AdminSite): Promise<void> {
  running(startHeartbeats(site, site.queues, SERVICES));
  await until('a heartbeat', () => site.db.selectFrom('workers').selectAll().executeTakeFirst());
}

/** A digest's delivery, with no digest behind it. */
export async function addDelivery(
  { db, clock }: TestInstance,
  { id: subscriberId, email: recipient }: Subscriber,
  changes: Partial<Omit<Delivery, 'id'>> = {},
): Promise<number> {
  await queueMail(db, [{ kind: 'digest', subscriberId, recipient }], clock.now());
  const id = (await listDeliveries(db, {}, { limit: 1 }))[0]?.id ?? 0;
  await db
    .updateTable('deliveries')
    .set({ recipient, ...changes })
    .where('id', '=', id)
    .execute();
  return id;
}
