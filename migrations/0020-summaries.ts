export default `
alter table subscribers add summaries boolean not null default true;

create table summaries (
  text_key text not null,
  language text not null,
  listing_id integer not null references listings,
  model text not null,
  text text,
  refusal text,
  attempts integer not null default 0,
  asked_at timestamptz not null,
  held_until timestamptz,
  primary key (text_key, language)
);
create index on summaries (asked_at);

create table summary_requests (
  id integer generated always as identity primary key,
  at timestamptz not null,
  model text not null,
  outcome text not null default 'unanswered',
  reason text,
  detail text,
  tokens integer not null default 0,
  retry_at timestamptz
);
create index on summary_requests (at);
`;
