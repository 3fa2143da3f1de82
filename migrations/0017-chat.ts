export default `
create table channels (
  id integer primary key generated always as identity,
  group_id integer not null references groups on delete cascade,
  kind text not null,
  url_hash bytea not null,
  url text,
  secret text,
  connected_at timestamptz not null,
  last_scheduled_at timestamptz,
  last_scheduled_on date,
  ready_at timestamptz not null,
  refusal text,
  retry_at timestamptz,
  refusals integer not null default 0,
  unique (group_id, url_hash)
);

alter table deliveries add channel_id integer references channels on delete cascade;
create index deliveries_posts on deliveries (channel_id, id) where channel_id is not null;
create unique index deliveries_one_unfinished_post on deliveries (channel_id, kind)
  where channel_id is not null and state in ('queued', 'sending');
drop index deliveries_sent;
create index deliveries_sent on deliveries (sent_at) include (in_outbox, channel_id)
  where sent_at is not null;

create table posts (
  delivery_id bigint primary key references deliveries on delete cascade,
  local_date date not null,
  listing_ids integer[] not null,
  seen_listing_ids integer[] not null
);
`;
