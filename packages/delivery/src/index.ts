export * from './apply-reports.ts';
export { classifyBounce } from './bounces/classify-bounce.ts';
export { readPostmarkWebhook } from './bounces/postmark-webhook.ts';
export type { BounceReport, ListChange, Report } from './bounces/report.ts';
export { readSesWebhook } from './bounces/ses-webhook.ts';
export { MAX_WEBHOOK_LENGTH, WebhookError } from './bounces/webhook-body.ts';
export * from './chat/index.ts';
export * from './conference-mail.ts';
export * from './decisions.ts';
export * from './deliveries.ts';
export { type DomainPause, pausedDomains, resumeDomain } from './domain-pauses.ts';
export * from './group-mail.ts';
export * from './history.ts';
export * from './message/assemble.ts';
export { readDkimKey } from './message/dkim.ts';
export * from './notes-had.ts';
export * from './outbox-debts.ts';
export * from './oversight.ts';
export * from './relay-state.ts';
export * from './retry-failed.ts';
export {
  allowance,
  hasHeldMail,
  hasMailWork,
  roomToday,
  settleStragglers,
} from './sending/claims.ts';
export { freeUntriedMail, rewindMailWaits } from './sending/rewind-waits.ts';
export { type Sender, sendDue } from './sending/send-due.ts';
export * from './sending/send-posts.ts';
export type { Compose } from './sending/supply.ts';
export * from './submit-directly.ts';
export * from './transport/outbox.ts';
export { checkRelay, createSmtpTransport } from './transport/smtp.ts';
export type * from './transport/transport.ts';
