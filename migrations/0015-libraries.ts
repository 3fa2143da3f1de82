export default `
create table uploads (
  id integer primary key generated always as identity,
  subscriber_id integer not null references subscribers on delete cascade,
  kind text not null check (kind in ('seeds', 'library')),
  file_name text,
  created_at timestamptz not null
);
create index on uploads (subscriber_id);

create table library_items (
  id integer primary key generated always as identity,
  subscriber_id integer not null references subscribers on delete cascade,
  listing_id integer references listings,
  work jsonb,
  citation_key text not null,
  note text not null,
  labels text[] not null,
  is_read boolean not null default false,
  upload_id integer references uploads on delete cascade,
  created_at timestamptz not null,
  check (listing_id is not null or work is not null)
);
create unique index on library_items (subscriber_id, lower(citation_key));
create index on library_items (upload_id) where upload_id is not null;
create index library_items_awaited_ids on library_items ((work ->> 'arxivId')) where listing_id is null;
create index library_items_awaited_dois on library_items (lower(work ->> 'doi')) where listing_id is null;

create table bib_addresses (
  id integer primary key generated always as identity,
  subscriber_id integer not null references subscribers on delete cascade,
  label text,
  nonce bigint not null,
  created_at timestamptz not null
);
create unique index on bib_addresses (subscriber_id, lower(coalesce(label, '')));

alter table taste_items
  add upload_id integer references uploads on delete cascade,
  add library_item_id integer references library_items on delete cascade,
  drop constraint taste_items_kind_check,
  add constraint taste_items_kind_check check (kind in ('like', 'dislike', 'seed', 'interest', 'saved'));
create index on taste_items (upload_id) where upload_id is not null;
create unique index on taste_items (library_item_id) where library_item_id is not null;

-- Seed papers that came together have the same time.
insert into uploads (subscriber_id, kind, created_at)
  select distinct subscriber_id, 'seeds', created_at from taste_items where kind = 'seed' order by created_at;
update taste_items item set upload_id = upload.id from uploads upload
  where item.kind = 'seed' and upload.subscriber_id = item.subscriber_id and upload.created_at = item.created_at;
`;
