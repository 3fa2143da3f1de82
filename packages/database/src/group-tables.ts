import type { Generated } from 'kysely';

type Role = 'member' | 'organiser';

export interface GroupTables {
  groups: {
    id: Generated<number>;
    slug: string;
    name: string;
    topics: string[];
    interests: string[];
    /** When its daily picks are posted. Its meetings are in the same time zone. */
    hour: number;
    timeZone: string;
    /** The most papers in its daily picks. */
    length: Generated<number>;
    /** Of its posts, and of invitations to those who are not yet readers. */
    language: Generated<string>;
    createdAt: Date;
  };
  /** Leaving deletes the row, so whoever has one is a member now. */
  groupMembers: {
    id: Generated<number>;
    groupId: number;
    subscriberId: number;
    /** As colleagues see it. It is kept nowhere else. */
    name: string;
    role: Role;
    /** Raised to give their calendar a new link. */
    calendarEpoch: Generated<number>;
    joinedAt: Date;
  };
  /** Accepting or withdrawing one deletes it. */
  groupInvitations: {
    id: Generated<number>;
    groupId: number;
    email: string;
    role: Role;
    createdAt: Date;
  };
  recommendations: {
    id: Generated<number>;
    groupId: number;
    subscriberId: number;
    listingId: number;
    comment: string;
    createdAt: Date;
  };
  /** One for each colleague who is owed a recommendation. `digestId` is the last digest to take it. */
  recommendationCopies: { memberId: number; recommendationId: number; digestId: number | null };
  meetings: {
    id: Generated<number>;
    groupId: number;
    listingId: number;
    /** A subscriber's id. */
    presenterId: number | null;
    startsAt: Date;
    place: string;
    isCancelled: Generated<boolean>;
    /** Raised when it is moved or cancelled, which makes earlier reminders wrong. */
    revision: Generated<number>;
    changedAt: Date;
  };
}
