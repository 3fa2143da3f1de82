export default `
create table alerts (
  subject text not null,
  key text not null,
  message text not null,
  raised_at timestamptz not null,
  primary key (subject, key)
);

create table alert_notifications (
  subject text not null,
  key text not null,
  channel text not null check (channel in ('mail', 'webhook')),
  attempts integer not null default 0,
  next_attempt_at timestamptz not null,
  sent_at timestamptz,
  primary key (subject, key, channel),
  foreign key (subject, key) references alerts on delete cascade
);

create table workers (
  process text not null,
  service text not null,
  host text not null,
  pid integer not null,
  started_at timestamptz not null,
  last_seen_at timestamptz not null,
  stopped boolean not null,
  primary key (process, service)
);

create table operator_actions (
  id integer primary key generated always as identity,
  via text not null check (via in ('admin', 'command')),
  action text not null,
  at timestamptz not null
);
`;
