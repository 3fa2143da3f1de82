export default `
create table papers (
  id integer primary key references listings,
  lead_listing_id integer not null references listings,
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
  venue text,
  subject_area text,
  organisation text,
  upvotes integer,
  comment_count integer,
  listed_on date,
  is_news boolean not null,
  eligible_at timestamptz,
  needs_tags boolean not null,
  text_hash text not null
);
create index on papers (arxiv_id);
create index on papers (listed_on nulls first, id);
create index on papers (venue) where venue is not null;
create index on papers (eligible_at) where eligible_at is not null;
-- Not by id, for the same reason as listings_pending.
create index papers_needing_tags on papers (lead_listing_id) where needs_tags;

alter table listings
  add column paper_id integer references papers,
  add column match_reason text;
create index on listings (paper_id);
create index listings_merged on listings (id) where match_reason is not null;

create table listing_keys (
  listing_id integer not null,
  key integer not null,
  primary key (key, listing_id)
);

create table separations (
  listing_id integer not null references listings,
  other_listing_id integer not null references listings,
  primary key (listing_id, other_listing_id)
);

-- English stems with no stop words, so that "He" is a name and every word of a phrase counts.
create text search dictionary offprint_stems (template = snowball, language = english);
create text search configuration offprint (copy = simple);
alter text search configuration offprint alter mapping for asciiword with offprint_stems;

-- An abstract's words just pass the size at which a row is compressed, which would slow every match.
create table paper_words (
  paper_id integer primary key references papers on delete cascade,
  heading tsvector not null,
  whole tsvector not null,
  pairs smallint[] not null
) with (toast_tuple_target = 8160);
create index on paper_words using gin (heading);
-- In one index, the rarest word, pair or block of ids leads a scan, and the others are skipped through.
create index on paper_words using gin (whole, pairs, (array[paper_id / 1024]));
`;
