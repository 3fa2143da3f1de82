export default `
create table groups (
  id integer primary key generated always as identity,
  slug text not null unique,
  name text not null,
  topics text[] not null,
  interests text[] not null,
  hour smallint not null check (hour between 0 and 23),
  time_zone text not null,
  length smallint not null default 5,
  created_at timestamptz not null
);

create table group_members (
  id integer primary key generated always as identity,
  group_id integer not null references groups on delete cascade,
  subscriber_id integer not null references subscribers on delete cascade,
  name text not null,
  role text not null check (role in ('member', 'organiser')),
  calendar_epoch integer not null default 0,
  joined_at timestamptz not null,
  unique (subscriber_id, group_id)
);
create index on group_members (group_id);

create table group_invitations (
  id integer primary key generated always as identity,
  group_id integer not null references groups on delete cascade,
  email text not null,
  role text not null check (role in ('member', 'organiser')),
  created_at timestamptz not null
);
create unique index on group_invitations (lower(email), group_id);

create table recommendations (
  id integer primary key generated always as identity,
  group_id integer not null references groups on delete cascade,
  subscriber_id integer not null references subscribers on delete cascade,
  listing_id integer not null references listings,
  comment text not null,
  created_at timestamptz not null,
  unique (group_id, subscriber_id, listing_id)
);
create index on recommendations (subscriber_id);

create table recommendation_copies (
  member_id integer not null references group_members on delete cascade,
  recommendation_id integer not null references recommendations on delete cascade,
  digest_id bigint references digests on delete cascade,
  primary key (member_id, recommendation_id)
);
create index on recommendation_copies (recommendation_id);
create index on recommendation_copies (digest_id);
create index digests_with_recommendations on digests (subscriber_id) where extras ? 'recommended';

create table meetings (
  id integer primary key generated always as identity,
  group_id integer not null references groups on delete cascade,
  listing_id integer not null references listings,
  presenter_id integer references subscribers on delete set null,
  starts_at timestamptz not null,
  place text not null,
  is_cancelled boolean not null default false,
  revision integer not null default 0,
  changed_at timestamptz not null
);
create unique index meetings_once on meetings (group_id, starts_at, listing_id) where not is_cancelled;
create index on meetings (starts_at);
create index on meetings (presenter_id);

alter table deliveries
  add invitation_id integer references group_invitations on delete set null,
  add meeting_id integer references meetings on delete set null,
  add meeting_revision integer;
create index on deliveries (invitation_id) where invitation_id is not null;
create unique index deliveries_one_reminder on deliveries (meeting_id, subscriber_id, meeting_revision)
  where meeting_id is not null;
`;
