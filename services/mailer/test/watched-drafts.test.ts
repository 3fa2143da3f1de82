import { sendNow } from '@offprint/flows';
import { keepDraft, removeDraft, savePreferences } from '@offprint/subscribers';
import { addPapers, addSubscriber, papersOn } from '@offprint/testing';
import { HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { newsroom } from './newsroom.ts';

const DRAFT =
  'Zorblat\nWe route each qubit of a quantum circuit on superconducting hardware, by a schedule that shortens compilation.';
const REASON = 'Close to a draft that you are watching';
const NEARBY = {
  title: 'nearby1: Error bars for chemistry',
  abstract:
    'Molecular energies are estimated with bootstrap intervals, on a laptop and on a quantum computer. Basis sets matter more than noise does.',
};

const subjectsIn = (mail) =>
  [...mail.text.matchAll(/^(?:\* )?([a-z]+)\d+:/gm)].map(([, subject]) => subject);

test('close work opens the next digest, once, and no mail quotes the draft', async () => {
  const room = await newsroom();
  const { db, clock, relay } = room;
  const ada = await addSubscriber(room, 'ada@example.org', { topics: [] });
  const bob = await addSubscriber(room, 'bob@example.org', { template: 'compact', length: 5 });
  await savePreferences(
    db,
    bob.id,
    { interests: ['chess endgames'], authors: ['Eve Roe'] },
    clock.now(),
  );
  const kept = await keepDraft(db, ada.id, DRAFT, clock.now());
  await keepDraft(db, bob.id, DRAFT, clock.now());
  async function send() {
    const before = relay.mails.length;
    clock.advance(HOUR);
    await sendNow(room);
    const to = (name: string) =>
      relay.mails.slice(before).find((mail) => mail.recipient.startsWith(name));
    return [to('ada@'), to('bob@')];
  }

  const [close] = await addPapers(room, [
    ...papersOn('qubits', 1),
    ...papersOn('chess', 6, { upvotes: 900, authors: ['Eve Roe'] }).map((paper, n) => ({
      ...paper,
      title: `${paper.title} for ${['rooks', 'pawns', 'kings', 'queens', 'knights', 'bishops'][n]}`,
      abstract: `Chess endgames. ${`Variation${'abcdef'[n]} `.repeat(9)}`,
    })),
    ...papersOn('lichens', 30),
    NEARBY,
  ]);
  const [alone, busy] = await send();
  expect(subjectsIn(alone)).toEqual(['qubits']);
  expect(alone.text).toContain(`(${REASON})`);
  expect(subjectsIn(busy)).toEqual(['qubits', 'chess', 'chess', 'chess', 'chess']);
  for (const part of [alone.text, alone.html, busy.text, busy.html]) {
    expect(part).toContain('The first paper is close to a draft that you are watching.');
    expect(part).toContain(`/papers/${close.id}#related`);
  }
  const stored = await db.selectFrom('digests').selectAll().execute();
  expect(JSON.stringify([alone, busy, stored])).not.toMatch(/zorblat|shortens/i);

  expect(await send()).toEqual([undefined, undefined]);
  await removeDraft(db, ada.id, kept.id);
  await addPapers(room, papersOn('qubits', 1));
  const [none, next] = await send();
  expect([none, subjectsIn(next)]).toEqual([undefined, ['qubits']]);
});
