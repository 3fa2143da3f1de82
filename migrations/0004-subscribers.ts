export default `
create table subscribers (
  id integer primary key generated always as identity,
  email text not null,
  status text not null check (status in ('active', 'unsubscribed')),
  topics text[] not null,
  hour smallint not null check (hour between 0 and 23),
  time_zone text not null,
  weekdays smallint[] not null default '{1,2,3,4,5,6,7}',
  paused_until date,
  length smallint default 30,
  full_abstracts boolean not null default false,
  template text,
  authors text[] not null default '{}',
  keywords text[] not null default '{}',
  muted_words text[] not null default '{}',
  added_by text,
  was_welcomed boolean not null default false,
  session_epoch integer not null default 0,
  awaits_first_digest boolean not null default false,
  silent_days integer not null default 0,
  next_digest_at timestamptz not null,
  last_scheduled_at timestamptz,
  last_scheduled_on date,
  created_at timestamptz not null
);
create unique index on subscribers (lower(email));
create index subscribers_due on subscribers (next_digest_at, id) where status = 'active';
create index subscribers_new on subscribers (id) where awaits_first_digest;

create table taste_items (
  id integer primary key generated always as identity,
  subscriber_id integer not null references subscribers on delete cascade,
  kind text not null check (kind in ('like', 'dislike', 'seed', 'interest')),
  listing_id integer references listings,
  arxiv_id text,
  title text,
  abstract text,
  categories text[] not null default '{}',
  text_hash text,
  vector bytea,
  model text,
  awaits_code boolean not null default false,
  awaits_venue boolean not null default false,
  sought_at timestamptz,
  created_at timestamptz not null
);
create index on taste_items (subscriber_id);
create unique index taste_items_one_vote on taste_items (subscriber_id, listing_id)
  where kind in ('like', 'dislike');
create index taste_items_unresolved on taste_items (id) where title is null;
create index taste_items_unembedded on taste_items (id) where vector is null and title is not null;

create table signups (
  id integer primary key generated always as identity,
  email text not null,
  topics text[] not null,
  hour smallint not null,
  time_zone text not null,
  invited boolean not null,
  subscriber_id integer references subscribers on delete cascade,
  created_at timestamptz not null,
  used_at timestamptz
);
create index on signups (lower(email));

create table consent_events (
  subscriber_id integer not null references subscribers on delete cascade,
  action text not null check (action in ('subscribed', 'unsubscribed', 'changed address')),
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

create table erased_addresses (
  key bytea primary key
);

-- Salted for this instance, so the key says nothing outside it. Not by the secret, which can change.
create function address_key(email text) returns bytea language sql stable
  as $$ select sha256(convert_to(address_salt || lower(email), 'UTF8')) from instance $$;

create table rate_counts (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
`;
