import { findTimeZone, ZONE_ABBREVIATION } from '@offprint/time';
import { distance } from 'fastest-levenshtein';
import type { Environment } from './environment.ts';
import { variables } from './variables.ts';

const SETTINGS = Object.keys(variables.shape);
const OUR_PREFIXES = /^(OFFPRINT|SMTP|IMAP|DKIM)_/;
/** The tests' own variables, and those that Kubernetes sets for a service of one of these names. */
const NOT_MEANT_FOR_US = /^OFFPRINT_TEST_|_SERVICE_(HOST|PORT)|_PORT_\d+_/;
/** A shorter name, such as HOST, is a slip or two away from many that have nothing to do with it. */
const SHORTEST_DISTINCT = 8;
/** Letters added, dropped or changed. */
const MAX_SLIPS = 2;

function misspelledSetting(name: string): string | undefined {
  return SETTINGS.find(
    (setting) => setting.length >= SHORTEST_DISTINCT && distance(name, setting) <= MAX_SLIPS,
  );
}

/** Such as SMTP_PASSWORD for SMTP_PASS, or PORT for OFFPRINT_PORT. */
function relatedSetting(name: string): string | undefined {
  return SETTINGS.find(
    (setting) =>
      setting.startsWith(name) || name.startsWith(setting) || name === `OFFPRINT_${setting}`,
  );
}

/**
 * A warning for each variable that seems meant for Offprint but is no setting. It is not an error,
 * as other programs share the environment.
 */
function strayVariables(environment: Environment): string[] {
  return Object.entries(environment).flatMap(([name, value]) => {
    if (!value?.trim() || SETTINGS.includes(name)) return [];
    if (NOT_MEANT_FOR_US.test(name) || value.startsWith('tcp://')) return [];
    const misspelled = misspelledSetting(name);
    if (!misspelled && !OUR_PREFIXES.test(name)) return [];
    const meant = misspelled ?? relatedSetting(name);
    const advice = meant ? `Did you mean ${meant}?` : 'docs/settings.md lists them all';
    return `${name} is not a setting, and is ignored. ${advice}`;
  });
}

/** Readers may not give an abbreviation. The setting has always taken one, so it goes on doing so. */
function abbreviatedZone({ OFFPRINT_DEFAULT_TIME_ZONE: given = '' }: Environment): string[] {
  const zone = ZONE_ABBREVIATION.test(given.trim()) && findTimeZone(given.trim());
  if (!zone) return [];
  return [
    `OFFPRINT_DEFAULT_TIME_ZONE is an abbreviation, which places can share, and is read as ${zone}. Give a name such as Europe/London`,
  ];
}

/** What is allowed, but is probably not what the operator meant. */
export function environmentWarnings(environment: Environment): string[] {
  return [...strayVariables(environment), ...abbreviatedZone(environment)];
}
