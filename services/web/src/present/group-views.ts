import type { Invitee, MeetingFields, PendingInvitation, RecommendedPaper } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import type { Paper } from '@offprint/papers';
import type {
  GroupInvitation,
  ListedMember,
  Meeting,
  Membership,
  Recommendation,
  Subscriber,
} from '@offprint/subscribers';
import { type Card, cardsOf } from './cards.ts';
import type { GroupForm } from './group-form.ts';
import type { NotesDesk } from './notes-desk.ts';
import type { Pager } from './paging.ts';

export type RecommendedCard = Card & { recommendations: Recommendation[]; planUrl?: string };

/** What the frame of every page of a group shows. */
export interface GroupFrame extends Membership {
  base: string;
  isOrganiser: boolean;
}

type Page<Data> = Data & { frame: GroupFrame; problem?: string };

export function frameOf({ group, member }: Membership): GroupFrame {
  return { group, member, base: `/groups/${group.slug}`, isOrganiser: member.role === 'organiser' };
}

export async function recommendedCards(
  site: Instance,
  reader: Subscriber,
  entries: RecommendedPaper[],
): Promise<RecommendedCard[]> {
  const cards = await cardsOf(
    site,
    reader,
    entries.map(({ paper }) => paper),
  );
  return cards.map((card, at) => ({
    ...card,
    recommendations: entries[at]?.recommendations ?? [],
  }));
}

/** The data of each view in site/views/groups, by its name. */
export interface GroupViews {
  'groups/notes': Page<{ desk: NotesDesk }>;
  'groups/index': Record<string, never>;
  'groups/invitation': PendingInvitation & { name?: string; adoptTaste: boolean; problem?: string };
  'groups/meeting': Page<{
    id?: number;
    fields: Partial<MeetingFields>;
    papers: Paper[];
    members: ListedMember[];
  }>;
  'groups/meetings': Page<{ upcoming: Meeting[]; past: Meeting[]; calendarUrl: string }>;
  'groups/members': Page<{
    members: ListedMember[];
    invitations: GroupInvitation[];
    isByInvitation: boolean;
    invitees?: Invitee[];
    done?: string;
    typed?: { addresses?: string; name?: string };
  }>;
  'groups/recommend': Page<{
    paper?: Paper;
    reference: string;
    comment: string;
    isMine: boolean;
    others: Recommendation[];
    back?: string;
  }>;
  'groups/recommended': Page<{ cards: RecommendedCard[]; pager: Pager; next?: Meeting }>;
  'groups/settings': Page<{ form: GroupForm; isSaved: boolean }>;
  'groups/shortlist': Page<{ cards: RecommendedCard[]; picks: Card[] }>;
}
