export default `
create table subscribers (
  id integer primary key generated always as identity,
  email text not null,
  status text not null check (status in ('active', 'unsubscribed')),
  topics text[] not null,
  hour smallint not null check (hour between 0 and 23),
  time_zone text not null,
  next_digest_at timestamptz not null,
  last_scheduled_at timestamptz,
  last_scheduled_on date,
  created_at timestamptz not null
);
create unique index on subscribers (lower(email));
create index subscribers_due on subscribers (next_digest_at, id) where status = 'active';

create table signups (
  id integer primary key generated always as identity,
  email text not null,
  topics text[] not null,
  hour smallint not null,
  time_zone text not null,
  invited boolean not null,
  created_at timestamptz not null,
  used_at timestamptz
);
create index on signups (lower(email));

create table consent_events (
  subscriber_id integer not null references subscribers on delete cascade,
  action text not null check (action in ('subscribed', 'unsubscribed')),
  means text not null,
  at timestamptz not null
);
create index on consent_events (subscriber_id);

create table suppressions (
  email text primary key check (email = lower(email)),
  reason text not null check (reason in ('bounce', 'complaint')),
  evidence text not null,
  created_at timestamptz not null
);

create table rate_counts (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
`;
