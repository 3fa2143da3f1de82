export default `
create table editors_notes (
  id integer primary key generated always as identity,
  group_id integer references groups on delete cascade,
  author_id integer references subscribers on delete cascade,
  text text not null,
  listing_id integer references listings,
  ends_on date not null,
  is_withdrawn boolean not null default false,
  created_at timestamptz not null,
  check ((group_id is null) = (author_id is null))
);
create unique index editors_notes_once on editors_notes (coalesce(group_id, 0), md5(text), ends_on)
  where not is_withdrawn;
create index on editors_notes (author_id);

create index digests_with_editors_notes on digests (subscriber_id) where extras ? 'editorsNotes';
`;
