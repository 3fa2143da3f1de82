export default `
-- Narrow, since finding the papers that are like a text reads thousands of these rows.
create table paper_key_terms (
  paper_id integer primary key references papers on delete cascade,
  terms integer[] not null,
  weights smallint[] not null
);
-- One text asks this index forty times, and each time reads all that is pending.
create index on paper_key_terms using gin (terms) with (gin_pending_list_limit = 128);

create table paper_descriptions (
  paper_id integer primary key references papers on delete cascade,
  description bytea not null
);

-- Papers that an earlier release stored. The curator works through them, so no start waits.
create table papers_to_describe (paper_id integer primary key);
insert into papers_to_describe select id from papers;
alter table papers_to_describe add foreign key (paper_id) references papers on delete cascade;
`;
