import { LOOK_BACK } from '@offprint/digests';
import { hideChecklist, recordPassedTest, sendTestMail } from '@offprint/flows';
import { isChecklistHidden, readChecklist } from '@offprint/operations';
import { readAddress } from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { emailField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { ChecklistView, Refused } from './admin-views.ts';
import { act, adminPath, show } from './respond.ts';

const PATH = '/admin/setup';

async function checklistOf(site: Site): Promise<ChecklistView> {
  const { mail, publicUrl, offline } = site.settings;
  const checklist = await readChecklist(site);
  const steps = Object.values(checklist);
  return {
    ...checklist,
    done: steps.filter(({ isDone }) => isDone).length,
    total: steps.length,
    relayAddress: mail.relay && `${mail.relay.host}:${mail.relay.port}`,
    sender: mail.from.address,
    publicUrl,
    isHttps: publicUrl.startsWith('https:'),
    isOffline: offline,
    lookBackDays: LOOK_BACK / DAY,
  };
}

/** For the first admin page, until it is done or hidden. */
export async function openChecklist(site: Site): Promise<ChecklistView | undefined> {
  if (await isChecklistHidden(site.db)) return undefined;
  const checklist = await checklistOf(site);
  return checklist.done < checklist.total ? checklist : undefined;
}

export function setupPages(app: App, site: Site): void {
  const showSetup = async (reply: FastifyReply, form: Refused = {}): Promise<FastifyReply> =>
    show(site, reply, 'setup', { checklist: await checklistOf(site), ...form });

  app.get(PATH, (_request, reply) => showSetup(reply));

  const body = z.object({ email: emailField, back: adminPath(PATH) });
  app.post(`${PATH}/test-mail`, { schema: { body } }, ({ body: typed }, reply) => {
    const refused = (problem: string): Promise<FastifyReply> =>
      showSetup(reply, { typed, problem });
    return act(site, reply, { back: typed.back, refused }, async () => {
      const note = await sendTestMail(site, readAddress(typed.email));
      return { ...(await recordPassedTest(site, 'admin')), note };
    });
  });

  app.post(`${PATH}/hide`, (_request, reply) =>
    act(site, reply, { back: '/admin' }, () => hideChecklist(site, 'admin')),
  );
}
