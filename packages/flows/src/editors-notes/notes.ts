import { inTransaction, takeLock } from '@offprint/database';
import { type NoteReach, reachOfNote } from '@offprint/delivery';
import {
  type EditorsNote,
  findNotes,
  insertNote,
  LONGEST_NOTE_RUN,
  type NoteContent,
  updateNote,
} from '@offprint/digests';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { RETENTION } from '@offprint/operations';
import { guessPaper, type Paper, papersOfListings } from '@offprint/papers';
import type { Subscriber } from '@offprint/subscribers';
import { addDays, after, DAY, dayIn, isDay } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { type Operator, recorded } from '../actors.ts';
import { type InGroup, requireOrganiser } from '../groups/members.ts';
import type { Needs } from '../needs.ts';
import { enforceRate } from '../rates.ts';

type NoteNeeds = Needs<'db' | 'clock' | 'settings'>;

/** The operator writes to every reader, and an organiser to their group. */
export type Editor = Operator | InGroup;

/** As typed. `paper` is a link, an id or a title, or blank. */
export interface NoteFields {
  text: string;
  endsOn: string;
  paper: string;
}

export interface ListedNote extends Pick<EditorsNote, 'id' | 'text' | 'endsOn' | 'createdAt'> {
  state: 'running' | 'ended' | 'withdrawn';
  paper: Paper | undefined;
  /** Only its writer may change its words, so that they go when the writer is erased. */
  isEditable: boolean;
  reach: NoteReach;
}

interface Desk {
  groupId: number | null;
  authorId: number | null;
  timeZone: string;
}

export const LONGEST_NOTE = 1500;
const MOST_RUNNING = 3;
const USUAL_DAYS = 7;
const WRITING_RATE = { most: 20, window: DAY };

/** Every flow here begins with it, so that none is open to a plain member. */
function deskOf({ settings }: Needs<'settings'>, by: Editor): Desk {
  if (typeof by === 'string')
    return { groupId: null, authorId: null, timeZone: settings.signup.defaults.timeZone };
  requireOrganiser(by);
  return { groupId: by.group.id, authorId: by.reader.id, timeZone: by.group.timeZone };
}

/** The days on which a note may end. The usual one reaches a reader of one digest a week. */
export function endDays(
  needs: Needs<'clock' | 'settings'>,
  by: Editor,
  writtenAt = needs.clock.now(),
): { first: string; usual: string; last: string } {
  const { timeZone } = deskOf(needs, by);
  const first = dayIn(timeZone, needs.clock.now());
  const last = dayIn(timeZone, after(writtenAt, LONGEST_NOTE_RUN));
  return { first, usual: addDays(first, USUAL_DAYS), last };
}

function checkText(typed: string): string {
  const lines = typed.split(/\r\n?|\n/).map((line) => oneLine(line, typed.length));
  const text = lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  if (text === '') throw new UserError(say('Write the note first'));
  if (text.length > LONGEST_NOTE)
    throw new UserError(say('A note may have {most, number} characters', { most: LONGEST_NOTE }));
  return text;
}

async function paperMeant({ db }: Needs<'db'>, typed: string): Promise<Paper | undefined> {
  if (typed.trim() === '') return undefined;
  const paper = await guessPaper(db, typed);
  if (paper) return paper;
  throw new UserError(
    say('No one paper here is known as “{typed}”. Give its link, its arXiv id or its whole title', {
      typed: oneLine(typed, 80),
    }),
  );
}

/** `before` is the note that is being edited. */
export async function checkNote(
  needs: NoteNeeds,
  by: Editor,
  { text, endsOn, paper: reference }: NoteFields,
  before?: EditorsNote,
): Promise<NoteContent> {
  const { first, last } = endDays(needs, by, before?.createdAt);
  const checked = checkText(text);
  const isAllowed = isDay(endsOn) && endsOn >= first && endsOn <= last;
  if (!isAllowed && endsOn !== before?.endsOn)
    throw new UserError(say('The end date must be from {first} to {last}', { first, last }));
  const paper = await paperMeant(needs, reference);
  return { text: checked, endsOn, listingId: paper?.leadListingId ?? null };
}

/** Older ones are no longer listed, as the digests that say who had them are being pruned. */
function recentNotes({ db, clock }: Needs<'db' | 'clock'>, desk: Desk): Promise<EditorsNote[]> {
  return findNotes(db, { groupId: desk.groupId }, after(clock.now(), -RETENTION.digests));
}

async function noteAt(needs: NoteNeeds, by: Editor, id: number): Promise<EditorsNote> {
  const note = (await recentNotes(needs, deskOf(needs, by))).find((each) => each.id === id);
  if (note) return note;
  throw new UserError(say('There is no such note'), { code: 'not-found' });
}

export async function noteToEdit(needs: NoteNeeds, by: Editor, id: number): Promise<EditorsNote> {
  const note = await noteAt(needs, by, id);
  if (note.isWithdrawn) throw new UserError(say('That note was withdrawn'), { code: 'gone' });
  if (note.authorId !== deskOf(needs, by).authorId)
    throw new UserError(say('Only its writer can edit a note'), { code: 'forbidden' });
  return note;
}

/** Newest first. */
export async function listNotes(needs: NoteNeeds, by: Editor): Promise<ListedNote[]> {
  const [desk, today] = [deskOf(needs, by), endDays(needs, by).first];
  const notes = await recentNotes(needs, desk);
  const papers = await papersOfListings(
    needs.db,
    notes.flatMap(({ listingId }) => listingId ?? []),
  );
  const listed: ListedNote[] = [];
  for (const { id, text, endsOn, createdAt, listingId, isWithdrawn, authorId } of notes)
    listed.push({
      id,
      text,
      endsOn,
      createdAt,
      state: isWithdrawn ? 'withdrawn' : endsOn < today ? 'ended' : 'running',
      paper: papers.get(listingId ?? 0),
      isEditable: !isWithdrawn && authorId === desk.authorId,
      reach: await reachOfNote(needs.db, id),
    });
  return listed;
}

function refuseCrowding(others: EditorsNote[], { text, endsOn }: NoteContent, today: string): void {
  const live = others.filter((note) => !note.isWithdrawn);
  const running = live.filter((note) => note.endsOn >= today);
  if (live.some((note) => note.text === text && (note.endsOn === endsOn || running.includes(note))))
    throw new UserError(say('That note is there already'), { code: 'conflict' });
  if (endsOn >= today && running.length >= MOST_RUNNING)
    throw new UserError(
      say('{most, number} notes are running. Withdraw one first', { most: MOST_RUNNING }),
      { code: 'conflict' },
    );
}

/** Writes a note, or with `id` edits one, which brings it to nobody a second time. Returns its id. */
export async function saveNote(
  needs: NoteNeeds & Needs<'tokens'>,
  by: Editor,
  fields: NoteFields,
  id?: number,
): Promise<number> {
  const [{ clock, tokens }, desk] = [needs, deskOf(needs, by)];
  const { groupId, authorId } = desk;
  const before = id === undefined ? undefined : await noteToEdit(needs, by, id);
  const content = await checkNote(needs, by, fields, before);
  return inTransaction(needs.db, async (db) => {
    await takeLock(db, 'editorsNotes');
    const others = (await recentNotes({ db, clock }, desk)).filter((note) => note.id !== id);
    refuseCrowding(others, content, endDays(needs, by).first);
    if (before) await updateNote(db, before.id, content);
    else if (groupId !== null)
      await enforceRate(
        { db, clock, tokens },
        { key: `notes of ${groupId}`, ...WRITING_RATE },
        say('notes'),
      );
    const note =
      before ?? (await insertNote(db, { ...content, groupId, authorId, createdAt: clock.now() }));
    if (typeof by === 'string')
      await recorded({ db, clock }, by, `${before ? 'Edited' : 'Wrote'} editor's note ${note.id}`);
    return note.id;
  });
}

/** It leaves the digests that are still queued, and the web versions of those that went. */
export async function withdrawNote(needs: NoteNeeds, by: Editor, id: number): Promise<void> {
  if ((await noteAt(needs, by, id)).isWithdrawn) return;
  await updateNote(needs.db, id, { isWithdrawn: true });
  if (typeof by === 'string') await recorded(needs, by, `Withdrew editor's note ${id}`);
}

/** What a reader wrote as an organiser. It is empty for someone who wrote none. */
export async function notesExportOf(
  { db }: Needs<'db'>,
  { id }: Subscriber,
): Promise<{ editorsNotes?: unknown[] }> {
  const notes = await findNotes(db, { authorId: id });
  const papers = await papersOfListings(
    db,
    notes.flatMap(({ listingId }) => listingId ?? []),
  );
  const editorsNotes = notes.map(({ text, listingId, endsOn, isWithdrawn, createdAt }) => {
    const paper = papers.get(listingId ?? 0)?.title ?? null;
    return { text, paper, endsOn, isWithdrawn, createdAt };
  });
  return notes.length > 0 ? { editorsNotes } : {};
}
