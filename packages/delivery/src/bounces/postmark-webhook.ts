import { z } from 'zod';
import { findAddresses } from './addresses.ts';
import { explainReply } from './classify-reply.ts';
import { joinDiagnostic } from './delivery-status.ts';
import {
  type BounceKind,
  type BounceReport,
  findTokens,
  toBounceKind,
  toClassification,
  toRelayMessageId,
} from './report.ts';
import { parseWebhookBody, WebhookError } from './webhook-body.ts';

const text = z.string().nullish();
const eventSchema = z.object({
  RecordType: z.string(),
  Type: text,
  Email: text,
  MessageID: text,
  Details: text,
  Content: text,
  Metadata: z.record(z.string(), z.unknown()).nullish(),
});

/** Postmark files these under bounces, though no delivery failed. `Transient` is its delay. */
const NOT_FAILURES = new Set([
  'Transient',
  'AutoResponder',
  'AddressChange',
  'ChallengeVerification',
  'OpenRelayTest',
  'Subscribe',
  'Unsubscribe',
]);

/** Used only when the diagnostic gives no cause. `HardBounce` alone is no evidence. */
const KIND_OF_TYPE = new Map<string, BounceKind>([
  ['BadEmailAddress', 'hard'],
  ['Blocked', 'blocked'],
  ['DMARCPolicy', 'blocked'],
  ['SpamNotification', 'blocked'],
  ['VirusNotification', 'blocked'],
]);

function kindOf(type: string, diagnostic: string): BounceKind {
  if (type === 'SpamComplaint') return 'complaint';
  if (NOT_FAILURES.has(type)) return 'ignore';
  const cause = explainReply(diagnostic);
  return cause ? toBounceKind(cause) : (KIND_OF_TYPE.get(type) ?? 'soft');
}

/** Reads a POST from Postmark, which signs nothing: the caller must have checked credentials. */
export function readPostmarkWebhook(body: string): BounceReport[] {
  const event = parseWebhookBody(body, eventSchema, 'The Postmark event');
  if (event.RecordType !== 'Bounce' && event.RecordType !== 'SpamComplaint') return [];
  const type = event.RecordType === 'Bounce' ? event.Type : event.RecordType;
  if (!type) throw new WebhookError(400, 'The Postmark event has no valid Type');
  const diagnostic = joinDiagnostic(event.Details ?? '', '');
  const [recipient] = findAddresses(event.Email ?? '');
  const metadata = Object.values(event.Metadata ?? {}).filter((value) => typeof value === 'string');
  return [
    {
      ...toClassification(kindOf(type, diagnostic), recipient, diagnostic || type),
      deliveryTokens: findTokens([...metadata, event.Content ?? '']),
      relayMessageId: toRelayMessageId(event.MessageID),
    },
  ];
}
