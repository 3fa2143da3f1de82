export default `
create table spent_tokens (
  key bytea primary key,
  expires_at timestamptz not null
);
`;
