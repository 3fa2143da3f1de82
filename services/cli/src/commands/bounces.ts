import { applyReport, type BounceReport, classifyBounce } from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import { unsuppress } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { listSuppressions } from '@offprint/subscribers';
import { shortTime } from '@offprint/wording';
import type { Command } from 'commander';
import { naming, readInput } from '../input.ts';
import { withInstance } from '../lifetime.ts';
import { inform, print, printJson, printTable } from '../terminal.ts';

const MAX_MEGABYTES = 64;

/** One unreadable file stops none of the others, but the command still fails. */
async function forEachReport(
  files: string[],
  use: (file: string, report: BounceReport) => Promise<void> | void,
): Promise<void> {
  const failures: string[] = [];
  for (const file of files) {
    try {
      const bytes = await readInput(file, MAX_MEGABYTES);
      await use(file, await naming(file, () => classifyBounce(bytes)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(error.message);
    }
  }
  if (failures.length > 0) throw new UserError(failures.join('\n'));
}

function receive(instance: Instance, files: string[]): Promise<void> {
  return forEachReport(files.length > 0 ? files : ['-'], async (file, report) =>
    print(JSON.stringify({ file, kind: report.kind, result: await applyReport(instance, report) })),
  );
}

async function suppressions({ db }: Instance, json: boolean): Promise<void> {
  const rows = await listSuppressions(db);
  if (json)
    return printJson(
      rows.map(({ email, reason, createdAt, evidence }) => ({
        email,
        reason,
        createdAt,
        evidence,
      })),
    );
  if (rows.length === 0) return inform('No address is suppressed');
  printTable([
    ['EMAIL', 'REASON', 'SINCE', 'EVIDENCE'],
    ...rows.map((row) => [row.email, row.reason, shortTime(row.createdAt), row.evidence]),
  ]);
}

async function lift(instance: Instance, address: string): Promise<void> {
  await unsuppress(instance, 'command', address);
  print(`${address} can be mailed again`);
}

export function register(program: Command): void {
  const bounces = program
    .command('bounces')
    .description('read bounces and complaints, and manage suppressions');
  bounces
    .command('classify <files...>')
    .description('print the kind and recipient of each returned mail, and change nothing')
    .action((files: string[]) =>
      forEachReport(files, (file, { kind, recipient }) =>
        print(JSON.stringify({ file, kind, recipient })),
      ),
    );
  bounces
    .command('receive [files...]')
    .description('act on returned mail, from files or from standard input')
    .action((files: string[]) => withInstance((instance) => receive(instance, files)));
  bounces
    .command('suppressions')
    .description('list the addresses that get no mail, and why')
    .option('--json', 'print JSON')
    .action(({ json = false }: { json?: boolean }) =>
      withInstance((instance) => suppressions(instance, json)),
    );
  bounces
    .command('lift <address>')
    .description('undo a suppression')
    .action((address: string) => withInstance((instance) => lift(instance, address)));
}
