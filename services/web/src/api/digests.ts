import { openDigest, voteInDigest } from '@offprint/flows';
import { z } from 'zod';
import { idField, tokenParams, voteBody } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { briefPaperShape, done, failures, sectionJson, sectionShape } from './shapes.ts';

const tags = ['Digests'];
const vote = z.enum(['like', 'dislike']);
const digestShape = z.object({
  date: z.string(),
  sections: z.array(
    sectionShape.extend({ passedOver: z.array(briefPaperShape).describe('Best first') }),
  ),
  notes: z.array(z.string()),
  editorsNotes: z.array(
    z.object({
      text: z.string(),
      group: z.string().nullable().describe('Its name. Null for a note from the operator'),
      paper: briefPaperShape.nullable(),
      isSeen: z.boolean().describe('An earlier digest held the pinned paper'),
    }),
  ),
  followUps: z
    .array(z.object({ paper: briefPaperShape, news: z.string() }))
    .describe('Liked papers that have gained code or a venue'),
  votes: z.record(z.string(), vote).describe('By paper id'),
});

export function digestApi(app: App, site: Site): void {
  const one = {
    tags,
    summary: 'One digest, by the token of its web link',
    params: tokenParams,
    response: { 200: digestShape, ...failures },
  };
  app.get('/digests/:token', { schema: one }, async ({ params }) => {
    const { view, passedOver, votes } = await openDigest(site, params.token);
    return {
      date: view.date.iso,
      sections: view.sections.map((section) => ({
        ...sectionJson(section),
        passedOver: passedOver[section.slug] ?? [],
      })),
      notes: view.notes,
      editorsNotes: view.editorsNotes,
      followUps: view.followUps,
      votes,
    };
  });

  const cast = {
    tags,
    summary: 'Vote on a paper in a digest. Null takes the vote back',
    params: tokenParams.extend({ paperId: idField }),
    body: voteBody,
    response: done,
  };
  app.put('/digests/:token/votes/:paperId', { schema: cast }, async ({ params, body }, reply) => {
    await voteInDigest(site, params.token, params.paperId, body.vote);
    return reply.status(204).send(null);
  });
}
