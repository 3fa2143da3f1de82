export default `
alter table deliveries add in_outbox boolean not null default false;
drop index deliveries_sent_at_idx;
create index deliveries_sent on deliveries (sent_at) include (in_outbox) where sent_at is not null;

-- Replies are blanked after 30 days. Mail older than that went as the oldest that still has one did.
update deliveries set in_outbox = true
where state = 'submitted' and 'Kept in the local outbox' = coalesce(reply, (
    select reply from deliveries where state = 'submitted' and reply is not null order by id limit 1))
  or state = 'unknown' and id in (select delivery_id from outbox);

-- A note that only reached the outbox told nobody. Those who came back by themselves need none.
update subscribers set was_welcomed = false
where was_welcomed and added_by is not null
  and (select bool_and(in_outbox) from deliveries
    where subscriber_id = subscribers.id and kind = 'digest' and state in ('submitted', 'unknown'))
  and (select count(*) from consent_events where subscriber_id = subscribers.id) = 1;

-- An address that the relay refused outright left only a suppression.
insert into bounce_reports (delivery_id, kind, evidence, received_at)
select id, 'hard', evidence, suppressions.created_at
from deliveries join suppressions on email = lower(recipient)
where state = 'failed' and reason = 'bounce' and left(evidence, 100) = left(reply, 100)
on conflict do nothing;

alter table coverage add refetch_at timestamptz;

create table topic_removals (
  topic text primary key references topics,
  tell_at timestamptz
);
`;
