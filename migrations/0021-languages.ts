export default `
alter table subscribers add language text not null default 'en';
alter table signups add language text not null default 'en';
alter table groups add language text not null default 'en';
alter table topics add translations jsonb not null default '{}';
`;
