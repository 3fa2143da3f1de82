import { deadLinkWarning } from '@offprint/config';
import { DELIVERY_STATES, type DeliveryState, listDeliveries } from '@offprint/delivery';
import { describeError, UserError } from '@offprint/errors';
import {
  type Done,
  type Operator,
  pauseMail,
  recordPassedTest,
  resendDelivery,
  resumeMail,
  resumeMailTo,
  sendTestMail,
} from '@offprint/flows';
import { type Instance, openInstance } from '@offprint/instance';
import { createFetch } from '@offprint/sources';
import { parseAddress } from '@offprint/subscribers';
import { systemClock } from '@offprint/time';
import { shortTime } from '@offprint/wording';
import { type Command, Option } from 'commander';
import { countArgument, deliveryIdArgument } from '../input.ts';
import { withInstance } from '../lifetime.ts';
import { loadCurrentSettings } from '../settings.ts';
import { inform, print, printJson, printTable } from '../terminal.ts';

async function test(address: string): Promise<void> {
  const settings = await loadCurrentSettings();
  const to = parseAddress(address);
  const warning = deadLinkWarning(settings);
  if (warning) inform(warning);
  print(
    await sendTestMail({ settings, clock: systemClock, fetch: createFetch(settings.proxy) }, to),
  );
  await openInstance(settings, 'command')
    .then((instance) => recordPassedTest(instance, 'command').finally(instance.close))
    .catch((error) => inform(`The set-up checklist will not know of it: ${describeError(error)}`));
}

async function list(
  { db }: Instance,
  { state, limit, json }: { state?: DeliveryState; limit: number; json?: boolean },
): Promise<void> {
  const deliveries = await listDeliveries(db, state ? { state } : {}, { limit });
  if (json)
    return printJson(
      deliveries.map(({ id, createdAt, kind, recipient, state, inOutbox, reply }) => ({
        id,
        createdAt,
        kind,
        recipient,
        state,
        inOutbox,
        reply,
      })),
    );
  if (deliveries.length === 0) return inform('No deliveries were found');
  printTable([
    ['ID', 'QUEUED', 'KIND', 'RECIPIENT', 'STATE', 'REPLY'],
    ...deliveries.map((each) => [
      each.id,
      shortTime(each.createdAt),
      each.kind,
      each.recipient,
      each.state,
      each.reply,
    ]),
  ]);
}

function act(flow: (instance: Instance, by: Operator) => Promise<Done>): Promise<void> {
  return withInstance(async (instance) => print((await flow(instance, 'command')).action));
}

export function register(program: Command): void {
  const mail = program.command('mail').description('test the relay, and manage deliveries');
  mail
    .command('test <address>')
    .description('send one mail through the relay, and explain any failure')
    .action(test);
  mail
    .command('list')
    .description("show the latest deliveries, with the relay's words")
    .addOption(new Option('--state <state>', 'only this state').choices(DELIVERY_STATES))
    .option('--limit <count>', 'how many', countArgument, 50)
    .option('--json', 'print JSON')
    .action((options) => withInstance((instance) => list(instance, options)));
  mail
    .command('resend')
    .description('queue a failed or unknown delivery again')
    .argument('<id>', 'its number, from "mail list"', deliveryIdArgument)
    .action((id: number) => act((instance, by) => resendDelivery(instance, by, id)));
  mail
    .command('pause')
    .description('hold digests back; confirmations and sign-in links still go')
    .action(() => act(pauseMail));
  mail
    .command('resume [domain]')
    .description("end every pause, or one domain's, and try a refusing relay at once")
    .option('--lift', "also lift the suppressions for that domain's run of bounces")
    .action((domain: string | undefined, { lift = false }) => {
      if (domain !== undefined)
        return act((instance, by) => resumeMailTo(instance, by, { domain, lift }));
      if (lift) throw new UserError('Name the domain whose suppressions --lift is to undo');
      return act(resumeMail);
    });
}
