import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDigests, hasTastesToTrain, sendNow, trainTastes } from '@offprint/flows';
import { addSeedPapers, castVote, savePreferences, unsubscribe } from '@offprint/subscribers';
import { addPapers, addSubscriber, onPostgres, papersOn, scratchFolder } from '@offprint/testing';
import { DAY, HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { newsroom } from './newsroom.ts';

const QUBITS = 'qubit routing for quantum circuits';

/** The subjects of a mail's papers, in order, and its section headings. */
function outline(mail) {
  return [...mail.text.matchAll(/^(?:== (.*) ==|(?:\* )?([a-z]+)\d+:)/gm)].map(
    ([, heading, subject]) => heading ?? subject,
  );
}

async function withReader(preferences = {}, environment = {}) {
  const room = await newsroom(environment);
  const { db, clock, relay } = room;
  const { id } = await addSubscriber(room, 'ada@example.org');
  const prefer = (changes) => savePreferences(db, id, changes, clock.now());
  await prefer(preferences);
  const add = (...groups) => addPapers(room, groups.flat());
  // Something to learn against, which no reader here wants.
  await add(papersOn('lichens', 30));
  return {
    ...room,
    id,
    add,
    prefer,
    async vote(papers, vote) {
      for (const paper of papers)
        await castVote(db, { subscriberId: id, paper, vote }, clock.now());
    },
    async send() {
      const before = relay.mails.length;
      clock.advance(HOUR);
      await sendNow(room);
      return relay.mails[before];
    },
  };
}

test('picks open the mail, the topics follow as headlines, and a day without picks says so', async () => {
  const { add, send } = await withReader({ interests: [QUBITS] });
  await add(papersOn('chess', 2), papersOn('qubits', 3));
  const mail = await send();
  expect(outline(mail)).toEqual([
    '3 for you today',
    'qubits',
    'qubits',
    'qubits',
    'RL with verifiable rewards',
    'chess',
    'chess',
  ]);
  expect(mail.subject).toMatch(/3 for you today: qubits/);
  expect(mail.text).toContain(`(Fits your interest in “${QUBITS}”)`);
  expect(mail.text + mail.html).not.toMatch(/Chess engines|topic match/);

  await add(papersOn('chess', 1));
  const quiet = await send();
  expect(quiet.subject).toBe('Nothing stands out today, 1 in what you follow · 31 Jul');
  expect(quiet.html).toContain('Nothing stands out for you today');

  await add(papersOn('qubits', 6));
  expect([mail.subject[0], (await send()).subject]).toEqual([
    '3',
    expect.stringMatching(/^★ 6 for you today/),
  ]);
});

test('a reader with only topics keeps whole sections, with no verdict on the day', async () => {
  const { add, send } = await withReader();
  await add(papersOn('chess', 2));
  const mail = await send();
  expect(outline(mail)).toEqual(['RL with verifiable rewards', 'chess', 'chess']);
  expect(mail.subject).toMatch(/^chess\d+: /);
  expect(mail.text).not.toMatch(/stands out|for you/);
  expect(mail.html).toMatch(/Chess engines|We train/);
});

test.each([
  [30, ['2 for you today', 'proofs', 'proofs', 'RL with verifiable rewards'], 3],
  [
    null,
    [
      '2 for you today',
      'proofs',
      'proofs',
      'RL with verifiable rewards',
      'chess',
      'chess',
      'chess',
    ],
    0,
  ],
])('with a length of %s, votes decide what stays in the mail', async (length, expected, more) => {
  const { add, send, vote } = await withReader({ length });
  await vote(await add(papersOn('proofs', 4)), 'like');
  await vote(await add(papersOn('chess', 8)), 'dislike');
  await add(papersOn('chess', 3), papersOn('proofs', 2));
  const mail = await send();
  expect(outline(mail)).toEqual(expected);
  expect(Number(mail.text.match(/^(\d+) more:/m)?.[1] ?? 0)).toBe(more);
  expect(mail.text).toMatch(/\(Like proofs\d+, which you liked\)/);
});

test('a paper that was voted on, or given as a seed, is never mailed', async () => {
  const { add, send, vote, db, id, clock } = await withReader({ length: null });
  const [liked, disliked, byId, byTitle, fresh] = await add(papersOn('proofs', 5));
  await vote([liked], 'like');
  await vote([disliked], 'dislike');
  const seeds = [
    { arxivId: byId.arxivId, title: null, abstract: null },
    { arxivId: null, title: byTitle.title.toUpperCase(), abstract: null },
  ];
  await addSeedPapers(db, id, seeds, clock.now());
  expect(
    (await send()).text.match(/^(?:\* )?proofs\d+:.*/gm)?.map((line) => line.replace('* ', '')),
  ).toEqual([fresh.title]);
});

test('a seed whose title has no words hides no paper that lacks an arXiv id', async () => {
  const { add, send, db, id, clock } = await withReader({ length: null });
  const [paper] = await add(papersOn('proofs', 1).map((each) => ({ ...each, arxivId: null })));
  await addSeedPapers(
    db,
    id,
    [{ arxivId: null, title: '???', abstract: 'Moths sing.' }],
    clock.now(),
  );
  expect([paper.arxivId, (await send()).text]).toEqual([
    null,
    expect.stringContaining(paper.title),
  ]);
});

test("in a digest of ten, a followed author's paper is a pick and a keyword's is seen, however many picks there are", async () => {
  const { add, send } = await withReader({
    length: 10,
    interests: [QUBITS],
    authors: ['C. Moth'],
    keywords: ['kettle'],
  });
  await add(
    papersOn('qubits', 14),
    papersOn('kettles', 2),
    papersOn('lichens', 1, { authors: ['Clara Moth'] }),
  );
  const parts = outline(await send());
  expect(parts[0]).toBe('8 for you today');
  expect(parts.slice(1, 9)).toContain('lichens');
  expect(parts.slice(9)).toEqual(['More for you', 'kettles', 'kettles']);
});

test('a source or a category can be followed with no topic', async () => {
  const room = await withReader({ topics: [], sources: ['huggingface'], categories: ['q-bio.NC'] });
  await addPapers(room, papersOn('qubits', 1, { upvotes: 9 }), { source: 'huggingface' });
  await room.add(papersOn('kettles', 1, { categories: ['q-bio.NC'] }), papersOn('chess', 1));
  expect(outline(await room.send())).toEqual([
    'Hugging Face',
    'qubits',
    'arXiv q-bio.NC',
    'kettles',
  ]);
});

test('a template written before there were picks still shows every paper', async () => {
  const folder = scratchFolder();
  const own = join(folder, 'digests', 'old');
  mkdirSync(own, { recursive: true });
  const loop =
    '{% for section in sections %}== {{ section.name }} ==\n{% for group in section.groups %}{% for item in group.items %}{{ item.paper.title }} ({{ item.why }})\n{% endfor %}{% endfor %}{% endfor %}{{ links.unsubscribe }}';
  const files = {
    'template.yaml': 'name: Old\ndescription: By section',
    'subject.txt': '{{ best.title }}',
    'body.txt': loop,
    'body.mjml': `<mjml><mj-body><mj-section><mj-column><mj-text>${loop}</mj-text></mj-column></mj-section></mj-body></mjml>`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(own, name), text);
  const { add, send } = await withReader(
    { interests: [QUBITS], template: 'old' },
    { OFFPRINT_TEMPLATES_DIR: folder },
  );
  await add(papersOn('qubits', 1), papersOn('chess', 1));
  const mail = await send();
  expect(outline(mail)).toEqual([
    '1 for you today',
    'qubits',
    'RL with verifiable rewards',
    'chess',
  ]);
  expect(mail.text).toContain('(In RL with verifiable rewards, which you follow)');
});

test.each([21, 90])(
  'after a pause of %i days, one digest has the best of all of it, and repeats nothing',
  async (days) => {
    const { add, send, prefer, clock, db } = await withReader({ interests: [QUBITS] });
    await add(papersOn('qubits', 1));
    await send();
    clock.advance(HOUR);
    await prefer({ pausedUntil: new Date(+clock.now() + days * DAY).toISOString().slice(0, 10) });
    const missed = [];
    for (const step of [1, days / 2 - 1, days / 2 - 1]) {
      clock.advance(step * DAY);
      missed.push(...(await add(papersOn('qubits', 1), papersOn('chess', 1))));
      await add(papersOn('lichens', 10));
    }
    expect(await send()).toBeUndefined();
    clock.advance(DAY);
    const titlesIn = (mail) => mail.text.match(/(?<=^|^\* )[a-z]+\d+:.*/gm).sort();
    const catchUp = await send();
    expect(titlesIn(catchUp)).toEqual(missed.map(({ title }) => title).sort());
    expect([outline(catchUp)[0], catchUp.text]).toEqual([
      '3 for you since 31 July',
      expect.stringContaining('Welcome back'),
    ]);

    await db.updateTable('deliveries').set({ state: 'failed' }).where('id', '=', 2).execute();
    expect(titlesIn(await send())).toEqual(titlesIn(catchUp));
    await add(papersOn('qubits', 1));
    expect(outline(await send())).toEqual(['1 for you today', 'qubits']);
  },
);

test('a model is stored when the taste changes, and a send uses it', async () => {
  const room = await withReader({ interests: [QUBITS] });
  const { add, send, vote, db, clock } = room;
  const trainedAt = async () =>
    (await db.selectFrom('tasteModels').select('trainedAt').execute()).map((row) => +row.trainedAt);
  const papers = await add(papersOn('qubits', 2));
  expect(await hasTastesToTrain(room)).toBe(true);
  await trainTastes(room);
  const first = [+clock.now()];
  await send();
  expect([await hasTastesToTrain(room), await trainedAt()]).toEqual([false, first]);
  await vote(papers, 'like');
  expect(await hasTastesToTrain(room)).toBe(true);
  await send();
  expect(await trainedAt()).toEqual([+clock.now()]);
});

test('a reader who changes while their digest is being chosen is chosen for again', async (context) => {
  const room = await withReader({}, await onPostgres(context));
  const { add, db, id, clock, states } = room;
  const leaver = await addSubscriber(room, 'bo@example.org');
  await add(papersOn('chess', 1), papersOn('kettles', 1));
  // Holds both rows from before the choice until the mailer waits to save it.
  const meanwhile = await db.startTransaction().execute();
  await meanwhile
    .updateTable('subscribers')
    .set({ topics: ['speech'] })
    .where('id', '=', id)
    .execute();
  await unsubscribe(meanwhile, leaver.id, 'a link', clock.now());
  let committed: Promise<void> | undefined;
  await buildDigests(
    room,
    { occasion: 'now' },
    {
      onDraft() {
        committed ??= meanwhile.commit().execute();
      },
    },
  );
  await committed;
  expect(await db.selectFrom('digests').select(['subscriberId', 'sections']).execute()).toEqual([
    { subscriberId: id, sections: ['speech'] },
  ]);
  expect(await states()).toEqual(['queued']);
});
