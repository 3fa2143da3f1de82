export default `
create table digests (
  id bigint primary key generated always as identity,
  subscriber_id integer not null references subscribers on delete cascade,
  local_date date not null,
  scheduled boolean not null,
  listing_ids integer[] not null,
  sections text[] not null,
  upvotes integer[] not null,
  shown integer not null,
  extras jsonb not null,
  created_at timestamptz not null
);
create unique index on digests (subscriber_id, local_date) where scheduled;
create index on digests (subscriber_id, created_at);

create table deliveries (
  id bigint primary key generated always as identity,
  kind text not null,
  recipient text not null,
  subscriber_id integer references subscribers on delete cascade,
  signup_id integer references signups on delete set null,
  digest_id bigint unique references digests on delete cascade,
  state text not null default 'queued' check (state in
    ('queued', 'sending', 'submitted', 'failed', 'expired', 'cancelled', 'unknown')),
  priority smallint not null,
  attempts integer not null default 0,
  setbacks integer not null default 0,
  next_attempt_at timestamptz not null,
  claimed_until timestamptz,
  expires_at timestamptz not null,
  reply text,
  relay_message_id text,
  created_at timestamptz not null,
  sent_at timestamptz
);
create unique index deliveries_one_unfinished_digest on deliveries (subscriber_id)
  where kind = 'digest' and state in ('queued', 'sending');
create index deliveries_queued on deliveries (priority, next_attempt_at, id) where state = 'queued';
create index deliveries_sending on deliveries (id) where state = 'sending';
create index deliveries_unsent on deliveries (state, created_at)
  where state in ('failed', 'expired', 'cancelled', 'unknown');
create index on deliveries (subscriber_id, created_at);
create index on deliveries (lower(recipient)) where subscriber_id is null;
create index on deliveries (signup_id) where signup_id is not null;
create index on deliveries (sent_at) where sent_at is not null;
create index on deliveries (relay_message_id) where relay_message_id is not null;

create table relay_state (
  only_row boolean primary key default true check (only_row),
  refusal text,
  retry_at timestamptz,
  pause_reason text,
  refusals integer not null default 0,
  last_slot_at timestamptz
);
insert into relay_state default values;

create table outbox (
  delivery_id bigint primary key references deliveries on delete cascade,
  subject text not null,
  raw bytea not null
);

create table bounce_reports (
  delivery_id bigint not null references deliveries on delete cascade,
  kind text not null,
  evidence text not null,
  received_at timestamptz not null,
  primary key (delivery_id, kind)
);

create table mailbox_positions (
  mailbox text primary key,
  uid_validity text not null,
  last_uid bigint not null
);
`;
