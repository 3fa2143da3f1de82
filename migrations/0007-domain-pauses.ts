export default `
create table domain_pauses (
  domain text primary key,
  reason text not null,
  first_bounce_at timestamptz not null,
  paused_at timestamptz not null,
  resumed_at timestamptz
);
create index bounce_reports_hard on bounce_reports (received_at) where kind = 'hard';
`;
