export default `
alter table subscribers
  add sources text[] not null default '{}',
  add categories text[] not null default '{}',
  add taste_version integer not null default 0,
  add paused_at timestamptz;
update subscribers set taste_version = 1 where id in (select subscriber_id from taste_items);
update subscribers set paused_at = interval '1 second' + greatest(
    created_at, last_scheduled_at, (select max(created_at) from digests where subscriber_id = subscribers.id))
  where paused_until > coalesce(last_scheduled_on, created_at::date);

alter table signups add wishes jsonb not null default '{}';

-- Ranking reads words alone.
alter table taste_items drop vector, drop model;

create table taste_models (
  subscriber_id integer primary key references subscribers on delete cascade,
  taste_version integer not null,
  model bytea not null,
  background integer not null,
  trained_at timestamptz not null
);
`;
