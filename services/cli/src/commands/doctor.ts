import { Resolver } from 'node:dns/promises';
import { UserError } from '@offprint/errors';
import { createLogger } from '@offprint/instance';
import { diagnose, type Finding } from '@offprint/operations';
import { createFetch } from '@offprint/sources';
import { SECOND, systemClock } from '@offprint/time';
import { count } from '@offprint/wording';
import type { Command } from 'commander';
import { loadSettings } from '../settings.ts';
import { print, printJson } from '../terminal.ts';

/** Not a table, which would cut short the DKIM record that a fix quotes. */
function printFindings(findings: Finding[]): void {
  for (const { check, state, detail, fix } of findings) {
    const margin = `${state.padEnd(9)}${check.padEnd(16)}`;
    print(`${margin}${detail}`);
    if (fix) print(`${' '.repeat(margin.length)}Fix: ${fix}`);
  }
}

async function doctor({ json }: { json?: boolean }): Promise<void> {
  const settings = loadSettings();
  const checks = await diagnose({
    settings,
    clock: systemClock,
    log: createLogger(settings.log),
    fetch: createFetch(settings.proxy),
    resolver: new Resolver({ timeout: 3 * SECOND, tries: 2 }),
  });
  const failures = checks.filter(({ state }) => state === 'failed').length;
  if (json) printJson({ ok: failures === 0, checks });
  else printFindings(checks);
  if (failures > 0) throw new UserError(`${count(failures, 'check')} failed`);
}

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check the install, and say how to fix each fault')
    .option('--json', 'print JSON')
    .action(doctor);
}
