export default `
create table alerts (
  subject text not null,
  key text not null,
  message text not null,
  raised_at timestamptz not null,
  primary key (subject, key)
);

create table operator_actions (
  id integer primary key generated always as identity,
  via text not null,
  action text not null,
  at timestamptz not null
);
`;
