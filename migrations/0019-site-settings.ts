export default `
create table stored_settings (
  name text primary key,
  value text not null
);

alter table instance
  add checklist_hidden boolean not null default false,
  add tested_relay text,
  add relay_tested_at timestamptz;
-- An install that has readers is not new.
update instance set checklist_hidden = exists (select from subscribers);
`;
