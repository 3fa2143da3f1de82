export default `
-- How many papers have each word, as it is spelt. The empty word counts them all.
create table vocabulary (
  word text collate "C" primary key,
  papers integer not null
) with (fillfactor = 80);

-- Papers whose words an earlier release indexed. The curator works through them, so no start waits.
create table papers_to_index (paper_id integer primary key);
insert into papers_to_index select id from papers;
alter table papers_to_index add foreign key (paper_id) references papers on delete cascade;

-- A search wants the dates of thousands of papers, and their rows are wide.
create index on papers (id) include (listed_on);

-- A search for the nearest papers asks this index many times, and each time reads all that is pending.
alter index paper_words_heading_idx set (gin_pending_list_limit = 256);
`;
