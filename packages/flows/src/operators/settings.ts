import {
  isFixed,
  type Settings,
  STORABLE_NAMES,
  type StorableName,
  type StoredValues,
  settingsWith,
  valueInForce,
  worthStoring,
} from '@offprint/config';
import { takeLock } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { readStoredSettings, refreshSettings, writeStoredSettings } from '@offprint/instance';
import { checkSlugs } from '@offprint/topics';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { currentTopics } from './imports.ts';

export const SETTING_LABELS: Record<StorableName, string> = {
  OFFPRINT_NAME: 'Name',
  OFFPRINT_ACCENT: 'Accent colour',
  MAIL_POSTAL_ADDRESS: 'Postal address',
  MAIL_REPLY_TO: 'Address for replies',
  OFFPRINT_ALERT_EMAIL: 'Address for alerts',
  OFFPRINT_SIGNUP_DOMAINS: 'Allowed domains',
  OFFPRINT_SIGNUP: 'Who may sign up',
  OFFPRINT_SIGNUPS_PER_CLIENT: 'Sign-ups an hour from one IP address',
  OFFPRINT_SIGNUPS_PER_HOUR: 'Sign-ups an hour in all',
  OFFPRINT_DEFAULT_TOPICS: 'Default topics',
  OFFPRINT_DEFAULT_HOUR: 'Default hour',
  OFFPRINT_DEFAULT_TIME_ZONE: 'Default time zone',
  OFFPRINT_DEFAULT_TEMPLATE: 'Default template',
};

const MAX_VALUE_LENGTH = 2000;
/** The record holds no address, so that erasure leaves nothing there. */
const ADDRESSES: StorableName[] = ['MAIL_REPLY_TO', 'OFFPRINT_ALERT_EMAIL'];

function refuseUnusable(settings: Settings, name: StorableName, value: string): void {
  if (isFixed(settings, name))
    throw new UserError(`${SETTING_LABELS[name]} is fixed by ${name} in the environment`, {
      code: 'conflict',
    });
  if (value.length > MAX_VALUE_LENGTH)
    throw new UserError(`${SETTING_LABELS[name]} may have ${MAX_VALUE_LENGTH} characters`);
}

/** The schema's own refusal, with each variable called what the page calls it. */
function checked(settings: Settings, values: StoredValues): StoredValues {
  try {
    return worthStoring(settings, values);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const labelled = error.message.replace(/\b[A-Z_]{5,}\b/g, (name) =>
      name in SETTING_LABELS ? `“${SETTING_LABELS[name as StorableName]}”` : name,
    );
    throw new UserError(labelled.replaceAll('\n', '. '));
  }
}

/** What the schema cannot know: which topics and templates there are. */
async function checkNamed(
  needs: Needs<'db' | 'settings' | 'templates'>,
  { OFFPRINT_DEFAULT_TOPICS: topics, OFFPRINT_DEFAULT_TEMPLATE: template }: StoredValues,
): Promise<void> {
  if (topics) checkSlugs(await currentTopics(needs), topics.match(/[^\s,;]+/g) ?? []);
  if (template && !(await needs.templates()).choices().some(({ slug }) => slug === template))
    throw new UserError(`There is no template "${template}"`);
}

function describeChanges(before: Settings, after: Settings): string[] {
  return STORABLE_NAMES.flatMap((name) => {
    const value = valueInForce(after, name);
    if (value === valueInForce(before, name)) return [];
    const label = SETTING_LABELS[name].replace(/^./, (letter) => letter.toLowerCase());
    if (value === '') return `${label} to none`;
    return ADDRESSES.includes(name) ? label : `${label} to “${value}”`;
  });
}

/** Stores all of the values or none. A blank goes back to the default, and what is not given stays. */
export async function changeSettings(
  needs: Needs<'db' | 'clock' | 'log' | 'settings' | 'templates'>,
  by: Operator,
  values: StoredValues,
): Promise<Done> {
  const { settings, clock } = needs;
  for (const [name, value] of Object.entries(values))
    refuseUnusable(settings, name as StorableName, value);
  await checkNamed(needs, values);
  await refreshSettings(needs);
  const inForce = STORABLE_NAMES.map((name) => [name, valueInForce(settings, name)]);
  const next = checked(settings, { ...Object.fromEntries(inForce), ...values });
  const changes = describeChanges(settings, settingsWith(settings, next));
  const done = await needs.db.transaction().execute(async (db) => {
    await takeLock(db, 'settings');
    // What the environment hides comes back when its variable is removed.
    const hidden = Object.entries(await readStoredSettings(db)).filter(([name]) =>
      isFixed(settings, name as StorableName),
    );
    await writeStoredSettings(db, { ...Object.fromEntries(hidden), ...next });
    return changes.length === 0
      ? { action: 'Nothing was changed' }
      : recorded({ db, clock }, by, `Changed ${changes.join(', ')}`, 'No restart is needed');
  });
  await refreshSettings(needs);
  return done;
}
