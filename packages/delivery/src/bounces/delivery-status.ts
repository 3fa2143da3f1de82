import { hasReplyCode, isOnlyCodes } from './classify-reply.ts';
import { addressIn, type Field, fieldValue, readFields } from './fields.ts';

const RECIPIENT_FIELD = /^(?:(?:final|original)-recipient|action|status|diagnostic-code)$/;
const REASON_FIELD = /supplement|diagnos|reason|error|response|reply/;

/** One recipient's block of a delivery status notification (RFC 3464 section 2.3). */
export interface RecipientStatus {
  recipient: string | undefined;
  action: string;
  hasFailed: boolean;
  diagnostic: string;
}

/** A repeated field starts the next block, as servers omit blank lines and add stray ones. */
function splitBlocks(fields: Field[]): Field[][] {
  const blocks: Field[][] = [];
  for (const field of fields) {
    const block = blocks.at(-1);
    if (!RECIPIENT_FIELD.test(field[0])) block?.push(field);
    else if (!block || block.some(([name]) => name === field[0])) blocks.push([field]);
    else block.push(field);
  }
  return blocks;
}

/** Exchange and others quote the remote server in a field of their own (RFC 3464 section 2.4). */
function readDiagnostic(block: Field[]): string {
  const code = fieldValue(block, 'diagnostic-code');
  if (!isOnlyCodes(code)) return code;
  const quoted = block.find(
    ([name, value]) => name.startsWith('x-') && (REASON_FIELD.test(name) || hasReplyCode(value)),
  );
  return `${code} ${quoted?.[1] ?? ''}`.trim();
}

/** The status goes last: it is the reporting server's summary, and often a guess. */
export function joinDiagnostic(diagnosticCode: string, status: string): string {
  const diagnostic = diagnosticCode.replace(/^[\w-]{1,40} ?; ?/, '');
  // A comment on the status only spells out the guess, so it yields to the remote server's words.
  const summary = isOnlyCodes(diagnostic) ? status : status.replace(/ ?\(.*/, '');
  if (diagnostic.includes(summary)) return diagnostic;
  return diagnostic ? `${diagnostic} (${summary})` : summary;
}

export function readDeliveryStatus(text: string): RecipientStatus[] {
  return splitBlocks(readFields(text)).flatMap((block) => {
    const action = /^[a-z]+/.exec(fieldValue(block, 'action').toLowerCase())?.[0];
    if (!action) return [];
    const status = fieldValue(block, 'status');
    return {
      // The final recipient can be a pipe or a file, which is no address.
      recipient: addressIn(block, 'final-recipient', 'original-recipient'),
      action,
      hasFailed: /^(?:fail|expired)/.test(action),
      diagnostic: joinDiagnostic(readDiagnostic(block), status),
    };
  });
}
