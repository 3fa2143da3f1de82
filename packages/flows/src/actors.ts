import { type OperatorAction, recordAction } from '@offprint/operations';
import type { Subscriber } from '@offprint/subscribers';
import type { Needs } from './needs.ts';

// A flow's second parameter is who is acting. From it the flow writes the audit or consent record.

/** Where the operator is: on the admin pages, or at a command line. */
export type Operator = OperatorAction['via'];

/** Someone who need not be signed in. `client` stands for their address, in rate limits. */
export interface Visitor {
  client: string;
  language: string;
}

export interface SignedIn extends Visitor {
  reader: Subscriber;
  /** As the consent record words it. */
  means: 'the preferences page' | 'the API';
}

/** What an operator's action did. */
export interface Done {
  /** As it stands on the record. It names a reader by id, never by address. */
  action: string;
  /** What follows from it. */
  note?: string;
}

export async function recorded(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  action: string,
  note?: string,
): Promise<Done> {
  await recordAction(needs, by, action);
  return { action, note };
}
