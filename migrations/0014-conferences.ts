export default `
create table conference_listings (
  listing_id integer primary key references listings,
  conference text not null,
  name text not null,
  year integer not null,
  track text not null
);
create index on conference_listings (conference);

alter table listings add column published_in text;
alter table papers add column published_in text;
-- The Anthology's ids hold the year. Months come when its sources are next read, in full.
update listings set published_in = coalesce(
    substring(external_id from '^([0-9]{4})[.]'),
    substring(external_id from '^[A-Z]([0-4][0-9])-')::integer + 2000 || '',
    '19' || substring(external_id from '^[A-Z]([0-9]{2})-'))
  where venue is not null and url like 'https://aclanthology.org/' || split_part(external_id, '#', 1) || '/';
update sources set validators = null where kind = 'acl';
-- The curator files these under their conferences.
update listings set pending = true
  where venue is not null and (source = 'import:papers-file' or coalesce(url, '') not like 'https://arxiv.org/%');

alter table subscribers add column conference_mail boolean not null default true;

create table announcements (
  conference text primary key,
  announced_at timestamptz not null,
  is_finished boolean not null
);

create table announced_papers (
  subscriber_id integer not null references subscribers on delete cascade,
  conference text not null,
  digest_id bigint references digests on delete set null,
  listing_ids integer[] not null,
  primary key (subscriber_id, conference)
);
create index on announced_papers (digest_id);

alter table threads add column phrase text;
update curator_state set threads_basis = null;
`;
