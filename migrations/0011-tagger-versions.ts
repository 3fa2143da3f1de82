export default `
-- What each value of taggings.version stands for: the slug and version of every topic.
create table tagger_versions (
  version text primary key,
  topics jsonb not null
);
`;
