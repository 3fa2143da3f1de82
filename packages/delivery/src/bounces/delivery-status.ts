import { addressIn, type Field, fieldValue, readFields } from './fields.ts';

const RECIPIENT_FIELD = /^(?:(?:final|original)-recipient|action|status|diagnostic-code)$/;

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
  for (const field of fields.filter(([name]) => RECIPIENT_FIELD.test(name))) {
    const block = blocks.at(-1);
    if (!block || block.some(([name]) => name === field[0])) blocks.push([field]);
    else block.push(field);
  }
  return blocks;
}

/** The status goes last: it is the reporting server's summary, and often a guess. */
export function joinDiagnostic(diagnosticCode: string, status: string): string {
  const diagnostic = diagnosticCode.replace(/^[\w-]{1,40} ?; ?/, '');
  if (diagnostic.includes(status)) return diagnostic;
  return diagnostic ? `${diagnostic} (${status})` : status;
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
      diagnostic: joinDiagnostic(fieldValue(block, 'diagnostic-code'), status),
    };
  });
}
