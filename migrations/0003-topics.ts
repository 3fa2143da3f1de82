export default `
create table topics (
  slug text primary key,
  name text not null,
  group_name text not null,
  description text not null,
  phrases text[] not null,
  exclusions text[] not null,
  examples text[] not null,
  problem text,
  retired boolean not null default false
);

create table paper_topics (
  paper_id integer not null references papers on delete cascade,
  topic text not null references topics,
  score real not null,
  phrases text[] not null,
  is_retag boolean not null,
  primary key (paper_id, topic)
);
create index on paper_topics (topic, paper_id);

create table taggings (
  paper_id integer primary key references papers on delete cascade,
  version text not null
);
create index on taggings (version);

create table topic_corrections (
  topic text not null references topics,
  listing_id integer not null references listings,
  applies boolean not null,
  primary key (topic, listing_id)
);

create table paper_vectors (
  paper_id integer primary key references papers on delete cascade,
  model text not null,
  text_hash text not null,
  vector bytea not null
);

create table threads (
  id integer primary key generated always as identity,
  name text not null,
  rising boolean not null,
  growth real not null
);

create table thread_papers (
  paper_id integer primary key references papers on delete cascade,
  thread_id integer not null references threads on delete cascade
);
create index on thread_papers (thread_id);

create table curator_state (
  only_row boolean primary key default true check (only_row),
  threads_basis text,
  model text,
  model_problem text
);
insert into curator_state default values;
`;
