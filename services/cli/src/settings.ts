import {
  type Environment,
  environmentWarnings,
  readEnvironment,
  readSettings,
  type Settings,
} from '@offprint/config';
import { describeError } from '@offprint/errors';
import { createLogger, peekAtStoredSettings } from '@offprint/instance';
import { inform } from './terminal.ts';

/** The settings of this run. A misspelled name is told first, as it may be why they are refused. */
export function loadSettings(environment: Environment = readEnvironment()): Settings {
  const warnings = environmentWarnings(environment);
  try {
    const settings = readSettings(environment);
    for (const warning of warnings) createLogger(settings.log).warn(warning);
    return settings;
  } catch (error) {
    for (const warning of warnings) inform(warning);
    throw error;
  }
}

/** With those changed in the browser, for a command that also works while the database does not. */
export async function loadCurrentSettings(): Promise<Settings> {
  const settings = loadSettings();
  await peekAtStoredSettings(settings, createLogger(settings.log)).catch((error) =>
    inform(`Any settings changed in the browser are left out: ${describeError(error)}`),
  );
  return settings;
}
