import {
  isFixed,
  STORABLE_NAMES,
  type StorableName,
  type StoredValues,
  valueInForce,
} from '@offprint/config';
import { UserError } from '@offprint/errors';
import { changeSettings, SETTING_LABELS, topicGroups } from '@offprint/flows';
import { refreshSettings } from '@offprint/instance';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { several } from '../http/fields.ts';
import { sendTimeChoices } from '../present/send-time.ts';
import type { App, Site } from '../site.ts';
import type { SettingField } from './admin-views.ts';
import { act, show } from './respond.ts';

const PATH = '/admin/settings';
const POLICIES = [
  { value: 'open', label: 'Anyone' },
  { value: 'domains', label: 'Addresses at the allowed domains' },
  { value: 'invitation', label: 'Only those who are invited' },
];

/** Each field is named after its variable. A fixed one is disabled, and so is not sent. */
const form = z.object({
  ...Object.fromEntries(STORABLE_NAMES.map((name) => [name, z.string().optional()])),
  topics: several,
});

async function showSettings(
  site: Site,
  reply: FastifyReply,
  typed: StoredValues = {},
  problem?: string,
): Promise<FastifyReply> {
  const { settings } = site;
  await refreshSettings(site);
  const shown = (name: StorableName): string =>
    (isFixed(settings, name) ? undefined : typed[name]) ?? valueInForce(settings, name);
  const { hours, zones } = sendTimeChoices(settings.signup.defaults.timeZone);
  const templates = (await site.templates()).choices();
  const options: Partial<Record<StorableName, SettingField['options']>> = {
    OFFPRINT_SIGNUP: POLICIES,
    OFFPRINT_DEFAULT_HOUR: hours.map(({ hour, label }) => ({ value: String(hour), label })),
    OFFPRINT_DEFAULT_TIME_ZONE: zones.map((zone) => ({ value: zone, label: zone })),
    OFFPRINT_DEFAULT_TEMPLATE: templates.map(({ slug, name }) => ({ value: slug, label: name })),
  };
  const fields = STORABLE_NAMES.map((name): [string, SettingField] => [
    name,
    {
      name,
      label: SETTING_LABELS[name],
      value: shown(name),
      isFixed: isFixed(settings, name),
      options: options[name],
    },
  ]);
  return show(site, reply, 'settings', {
    fields: Object.fromEntries(fields),
    form: { groups: await topicGroups(site), topics: shown('OFFPRINT_DEFAULT_TOPICS').split(', ') },
    ...(problem && { problem }),
  });
}

export function settingsPages(app: App, site: Site): void {
  app.get(PATH, (_request, reply) => showSettings(site, reply));

  app.post(PATH, { schema: { body: form } }, ({ body: { topics, ...fields } }, reply) => {
    const typed: StoredValues = fields;
    if (!isFixed(site.settings, 'OFFPRINT_DEFAULT_TOPICS'))
      typed.OFFPRINT_DEFAULT_TOPICS = topics.join(', ');
    const refused = (problem: string): Promise<FastifyReply> =>
      showSettings(site, reply, typed, problem);
    return act(site, reply, { back: PATH, refused }, async () => {
      if (typed.OFFPRINT_DEFAULT_TOPICS === '')
        throw new UserError('Tick at least one topic for readers whom you invite');
      return changeSettings(site, 'admin', typed);
    });
  });
}
