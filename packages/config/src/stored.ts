import { UserError } from '@offprint/errors';
import { readSettings, type Settings } from './settings.ts';
import type { Mailbox } from './variables.ts';

function spellMailbox({ name, address }: Mailbox): string {
  return name ? `"${name.replace(/["\\]/g, '\\$&')}" <${address}>` : address;
}

/**
 * The settings that may be stored in the database, each with how its value in force is written. None
 * is a secret, or needed to start. One whose default depends on another comes after it.
 */
const STORABLE = {
  OFFPRINT_NAME: ({ newsletter }) => newsletter.name,
  OFFPRINT_ACCENT: ({ newsletter }) => newsletter.accent.toLowerCase(),
  MAIL_POSTAL_ADDRESS: ({ newsletter }) => newsletter.postalAddress ?? '',
  MAIL_REPLY_TO: ({ mail }) => (mail.replyTo ? spellMailbox(mail.replyTo) : ''),
  OFFPRINT_ALERT_EMAIL: ({ alerts }) => alerts.email ?? '',
  OFFPRINT_SIGNUP_DOMAINS: ({ signup }) => signup.domains.join(', '),
  OFFPRINT_SIGNUP: ({ signup }) => signup.policy,
  OFFPRINT_SIGNUPS_PER_CLIENT: ({ signup }) => String(signup.perClient),
  OFFPRINT_SIGNUPS_PER_HOUR: ({ signup }) => String(signup.perHour),
  OFFPRINT_DEFAULT_TOPICS: ({ signup }) => signup.defaults.topics.toSorted().join(', '),
  OFFPRINT_DEFAULT_HOUR: ({ signup }) => String(signup.defaults.hour),
  OFFPRINT_DEFAULT_TIME_ZONE: ({ signup }) => signup.defaults.timeZone,
  OFFPRINT_DEFAULT_TEMPLATE: ({ defaultTemplate }) => defaultTemplate,
} satisfies Record<string, (settings: Settings) => string>;

export type StorableName = keyof typeof STORABLE;
/** Each as it would be written in the environment. */
export type StoredValues = Partial<Record<StorableName, string>>;

export const STORABLE_NAMES = Object.keys(STORABLE) as StorableName[];

export function valueInForce(settings: Settings, name: StorableName): string {
  return STORABLE[name](settings);
}

/** Whether the environment sets it, so that a stored value counts for nothing. */
export function isFixed({ environment }: Settings, name: StorableName): boolean {
  return name in environment;
}

/** What the settings would be. Throws as for a wrong variable. */
export function settingsWith({ environment }: Settings, stored: StoredValues): Settings {
  return readSettings({ ...stored, ...environment });
}

/** Checks the values, and leaves out those that only say what would hold anyway. */
export function worthStoring(settings: Settings, values: StoredValues): StoredValues {
  const wanted = settingsWith(settings, values);
  const kept: StoredValues = {};
  for (const name of STORABLE_NAMES) {
    const value = valueInForce(wanted, name);
    if (value !== valueInForce(settingsWith(settings, kept), name)) kept[name] = value;
  }
  return kept;
}

/**
 * Brings stored values into force in the very objects that the process holds, so only what is derived
 * from a setting needs to watch it. Returns why any was left out: the environment may have changed
 * under it, and it must not stop the start of the only page that can correct it.
 */
export function applyStored(settings: Settings, stored: StoredValues): string[] {
  const usable: StoredValues = {};
  const problems: string[] = [];
  let next = settingsWith(settings, usable);
  for (const name of STORABLE_NAMES.filter((each) => each in stored))
    try {
      next = settingsWith(settings, { ...usable, [name]: stored[name] });
      usable[name] = stored[name];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`The stored value of ${name} is not in use: ${error.message}`);
    }
  Object.assign(settings.newsletter, next.newsletter);
  Object.assign(settings.signup, next.signup);
  Object.assign(settings.alerts, next.alerts);
  Object.assign(settings.mail, { from: next.mail.from, replyTo: next.mail.replyTo });
  Object.assign(settings, { stored, defaultTemplate: next.defaultTemplate });
  return problems;
}
