import type { Member } from './groups/members.ts';
import { nonce } from './spent-tokens.ts';
import type { Subscriber } from './subscribers.ts';
import type { Tokens } from './tokens.ts';

type Account = Pick<Subscriber, 'id' | 'sessionEpoch'>;

/** The personal addresses that go into mail. They live for years, so their paths never change. */
export interface Links {
  confirm(signupId: number): string;
  signIn(subscriber: Account): string;
  unsubscribe(subscriberId: number): string;
  digest(digestId: number): string;
  feed(subscriber: Account): string;
  bibliography(address: { id: number; nonce: number }): string;
  invitation(invitationId: number): string;
  calendar(subscriber: Account, member: Member): string;
  /** It holds no token: a member must be signed in. */
  group(slug: string): string;
  /** The same for everyone: it leads to a form that mails a sign-in link. */
  preferences: string;
}

export function createLinks(site: string, { sign }: Tokens): Links {
  return {
    confirm: (signupId) => `${site}/confirm/${sign('confirm', signupId)}`,
    signIn: ({ id, sessionEpoch }) =>
      `${site}/sign-in/${sign('sign-in', id, sessionEpoch, nonce())}`,
    unsubscribe: (subscriberId) => `${site}/unsubscribe/${sign('unsubscribe', subscriberId)}`,
    digest: (digestId) => `${site}/digests/${sign('digest', digestId)}`,
    feed: ({ id, sessionEpoch }) => `${site}/feeds/${sign('feed', id, sessionEpoch)}`,
    invitation: (invitationId) => `${site}/invitations/${sign('invitation', invitationId)}`,
    calendar: ({ id, sessionEpoch }, member) =>
      `${site}/calendars/${sign('calendar', id, sessionEpoch, member.id, member.calendarEpoch)}.ics`,
    group: (slug) => `${site}/groups/${slug}`,
    bibliography: (address) =>
      `${site}/bibliographies/${sign('bibliography', address.id, address.nonce)}.bib`,
    preferences: `${site}/preferences`,
  };
}
