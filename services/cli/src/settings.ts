import {
  type Environment,
  readEnvironment,
  readSettings,
  type Settings,
  strayVariables,
} from '@offprint/config';
import { createLogger } from '@offprint/instance';
import { inform } from './terminal.ts';

/** The settings of this run. A misspelled name is told first, as it may be why they are refused. */
export function loadSettings(environment: Environment = readEnvironment()): Settings {
  const warnings = strayVariables(environment);
  try {
    const settings = readSettings(environment);
    for (const warning of warnings) createLogger(settings.log).warn(warning);
    return settings;
  } catch (error) {
    for (const warning of warnings) inform(warning);
    throw error;
  }
}
