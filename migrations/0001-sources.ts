export default `
create table instance (
  only_row boolean primary key default true check (only_row),
  secret text not null,
  admin_password text not null,
  address_salt text not null default gen_random_uuid()
);

create table sources (
  name text primary key,
  kind text not null,
  target text not null,
  enabled boolean not null default true,
  covers_from date not null,
  news_from date not null,
  next_poll_at timestamptz not null,
  failures integer not null default 0,
  validators jsonb,
  unique (kind, target)
);
-- Commands find a source by its name in any letter case.
create unique index on sources (lower(name));

create table coverage (
  source text not null references sources,
  day date not null,
  state text not null check (state in ('complete', 'partial', 'empty', 'failed')),
  entries integer not null,
  detail text,
  fingerprint text,
  attempts integer not null,
  checked_at timestamptz not null,
  recheck_at timestamptz,
  primary key (source, day)
);

create table set_aside_entries (
  source text not null,
  fingerprint text not null,
  external_id text,
  reason text not null,
  excerpt text not null,
  seen_at timestamptz not null,
  primary key (source, fingerprint)
);

create table request_gates (
  name text primary key,
  open_at timestamptz not null,
  refused_until timestamptz
);

create table listings (
  id integer primary key generated always as identity,
  source text not null,
  external_id text not null,
  standing text not null check (standing in ('news', 'revision', 'backfill')),
  title text not null,
  abstract text,
  authors text[] not null,
  arxiv_id text,
  doi text,
  url text,
  pdf_url text,
  code_url text,
  project_url text,
  categories text[] not null,
  version integer,
  published_on date,
  listed_on date,
  venue text,
  subject_area text,
  organisation text,
  upvotes integer,
  comment_count integer,
  first_seen_at timestamptz not null,
  abstract_sought_at timestamptz,
  pending boolean not null default true,
  unique (external_id, source)
);
create index on listings (arxiv_id);
create index on listings (source, listed_on nulls first);
create index on listings (lower(doi)) where doi is not null;
-- For a link pasted into search. A hash, as a link can be longer than a B-tree entry.
create index on listings using hash (url);
-- Not by id, or the planner could walk the primary key instead, past every finished row in each batch.
create index listings_pending on listings (first_seen_at, id) where pending;
create index listings_without_abstract on listings (first_seen_at)
  where abstract is null and arxiv_id is not null;
`;
