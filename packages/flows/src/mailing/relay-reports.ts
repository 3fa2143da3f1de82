import { applyReport, type ListChange, type Report, type ReportResult } from '@offprint/delivery';
import { liftSuppression, subscriberByAddress, suppressionOf } from '@offprint/subscribers';
import type { Needs } from '../needs.ts';
import { leave } from '../readers/membership.ts';

export type RelayReportResult = ReportResult | 'unsubscribed' | 'lifted';

/** Undoes only a bounce that came before it. Consent is the reader's to give again. */
async function reactivate(
  { db }: Needs<'db'>,
  { recipient, changedAt }: ListChange,
): Promise<RelayReportResult> {
  const suppression = await suppressionOf(db, recipient);
  if (suppression?.reason !== 'bounce' || suppression.createdAt > changedAt) return 'ignored';
  await liftSuppression(db, recipient);
  return 'lifted';
}

/** Acts on what a hosted relay's webhook says. The caller has checked who sent it. */
export async function applyRelayReport(
  needs: Needs<'db' | 'clock' | 'tokens'>,
  report: Report,
): Promise<RelayReportResult> {
  if (!('changedAt' in report)) return applyReport(needs, report);
  if (report.kind === 'reactivate') return reactivate(needs, report);
  const reader = await subscriberByAddress(needs.db, report.recipient);
  if (!reader) return 'unmatched';
  await leave(needs, reader.id, "the relay's own list");
  return 'unsubscribed';
}
