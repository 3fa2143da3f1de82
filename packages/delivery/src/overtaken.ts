import { mailedListings } from '@offprint/digests';
import { type RawBuilder, sql } from 'kysely';

// Conditions on `deliveries`. One that fails frees its papers, so sending it again could repeat them.
// Each is a subquery of one value, so that it is an index probe however stale the planner's figures.

/** It failed, and a later digest or conference mail of its reader's holds one of its papers. */
export const hasLostPapers: RawBuilder<boolean> = sql`(state = 'failed' and (
  select true from digests where subscriber_id = deliveries.subscriber_id and id > deliveries.digest_id
    and ${mailedListings} && array(select id from listings where paper_id = any(array(
      select paper_id from listings where id = any(array(
        select unnest(${mailedListings}) from digests where id = deliveries.digest_id)))))
  limit 1) is not null)`;

function hasLater(recipient: 'subscriber_id' | 'channel_id'): RawBuilder<boolean> {
  return sql`(select true from deliveries later
    where later.${sql.raw(recipient)} = deliveries.${sql.raw(recipient)} and later.kind = deliveries.kind
      and (later.state in ('queued', 'sending') or (deliveries.state = 'failed' and later.id > deliveries.id))
    limit 1) is not null`;
}

/** It cannot go again: another of its kind is on its way, or a later one may hold its papers. */
export const isOvertaken: RawBuilder<boolean> = sql`(case
  when channel_id is not null then ${hasLater('channel_id')}
  when kind = 'digest' then ${hasLater('subscriber_id')} or ${hasLostPapers}
  else kind = 'conference' and ${hasLostPapers} end)`;
