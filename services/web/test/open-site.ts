import type { Environment } from '@offprint/config';
import { listOutbox, readOutbox } from '@offprint/delivery';
import { createMailer } from '@offprint/flows';
import { addSubscriber, testInstance, testQueues } from '@offprint/testing';
import { onTestFinished } from 'vitest';
import { buildApp } from '../src/index.ts';

/** The site on an empty instance, with its mail going to the outbox. */
export async function openSite(environment: Environment = {}) {
  const instance = await testInstance(environment);
  const app = await buildApp(instance, await testQueues(instance));
  onTestFinished(() => app.close());
  let mailer: ReturnType<typeof createMailer> | undefined;
  const read = new Set<number>();

  /** Sends what is queued, and returns the mails that have not been returned before. */
  async function newMails() {
    mailer ??= createMailer(instance);
    await (await mailer).send();
    const items = (await listOutbox(instance.db, 1000)).filter(({ id }) => !read.has(id)).reverse();
    for (const { id } of items) read.add(id);
    return Promise.all(
      items.map(async (item) => ({ ...(await readOutbox(instance.db, item.id))?.mail, ...item })),
    );
  }

  function form(url: string, fields: Record<string, string> | string[][] = {}, headers = {}) {
    const type = { 'content-type': 'application/x-www-form-urlencoded' };
    return app.inject({
      method: 'POST',
      url,
      headers: { ...type, ...headers },
      payload: String(new URLSearchParams(fields)),
    });
  }

  /** A subscriber, and a function that calls the API as them. */
  async function signedIn(email: string, changes = {}) {
    const reader = await addSubscriber(instance, email, changes);
    const session = instance.tokens.sign('session', reader.id, reader.sessionEpoch);
    const call = (
      method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
      path: string,
      payload?: object,
    ) =>
      app.inject({
        method,
        url: `/api/v1${path}`,
        payload,
        headers: { authorization: `Bearer ${session}` },
      });
    return { reader, call, cookie: `offprint_session=${session}` };
  }

  return { ...instance, instance, app, newMails, form, signedIn };
}

export const pathOf = (link: string) => link.replace(/^https?:\/\/[^/]+/, '');
export const tokenOf = (link: string) => link.replace(/.*\//, '');
