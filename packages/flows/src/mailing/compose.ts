import {
  type Compose,
  createAssembler,
  type Delivery,
  encodeParts,
  type Letter,
  MAX_HTML_BYTES,
  type MailKind,
} from '@offprint/delivery';
import {
  createPaperPreparer,
  type Digest,
  type DigestView,
  digestsById,
  type NoticeName,
  newsletterView,
  recordNotesShown,
  recordShown,
  type TemplateLibrary,
} from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import { ENGLISH, type Message, say } from '@offprint/language';
import { findSignup, type Subscriber, subscribersById } from '@offprint/subscribers';
import { listTopics, topicNames } from '@offprint/topics';
import { loadDigestViews } from '../digest-views.ts';
import { groupNotice } from './group-notices.ts';
import { outageNotes } from './outage-notes.ts';

type ComposerNeeds = Pick<Instance, 'db' | 'clock' | 'settings' | 'tokens' | 'links'>;
type Content = Pick<Letter, 'subject' | 'parts' | 'unsubscribeUrl'>;
/** By slug. Those that are not `offered` have been removed. */
type TopicNames = { names: Map<string, Message>; offered: Set<string> };

/** Drops the lowest-ranked papers until the mail fits. They become part of its "N more". */
function renderWithinLimit(
  templates: TemplateLibrary,
  template: string | null,
  digest: Digest,
  show: (digest: Digest) => DigestView | undefined,
): Content & { shown: number } {
  for (let { shown } = digest; ; ) {
    const view = show({ ...digest, shown });
    if (!view) throw new Error(`Digest ${digest.id} has no papers`);
    const mail = templates.renderDigest(template, view);
    const parts = encodeParts(mail.pieces);
    if (parts.html.length < MAX_HTML_BYTES || shown === 1)
      return { subject: mail.subject, parts, shown, unsubscribeUrl: view.links.unsubscribe };
    shown = Math.max(
      1,
      Math.min(shown - 1, Math.floor((shown * MAX_HTML_BYTES) / parts.html.length)),
    );
  }
}

async function renderNotice(
  instance: ComposerNeeds,
  templates: TemplateLibrary,
  delivery: Delivery & { kind: NoticeName },
  reader: Subscriber | undefined,
  { names, offered }: TopicNames,
): Promise<Content> {
  const { db, clock, links, settings } = instance;
  const { kind, signupId } = delivery;
  const signup = signupId === null ? undefined : await findSignup(db, signupId, clock.now());
  const ownLink = kind === 'sign-in' ? reader && links.signIn(reader) : links.preferences;
  const link = signupId === null ? ownLink : signup && links.confirm(signup.id);
  if (!link) throw new Error('Its sign-up has lapsed');
  const isBulk = kind === 'quiet' || kind === 'topic-removed';
  const unsubscribe =
    (isBulk || kind === 'reminder') && reader ? links.unsubscribe(reader.id) : null;
  const group = await groupNotice(instance, delivery, reader);
  const language = group?.language ?? (signup ?? reader)?.language ?? ENGLISH;
  const namesOf = (areOffered: boolean): string[] =>
    ((signup ?? reader)?.topics ?? [])
      .filter((slug) => offered.has(slug) === areOffered)
      .flatMap((slug) => names.get(slug)?.in(language) ?? []);
  const removals = isBulk
    ? namesOf(false).map((name) => say('The topic “{name}” is no longer offered.', { name }))
    : [];
  const mail = templates.renderNotice(kind, {
    newsletter: newsletterView(settings.newsletter),
    language,
    link,
    topics: namesOf(true),
    notes: [...removals, ...(kind === 'quiet' ? await outageNotes(instance) : [])].map((note) =>
      note.in(language),
    ),
    links: { preferences: links.preferences, unsubscribe },
    groupName: null,
    meeting: null,
    ...group,
  });
  return {
    subject: mail.subject,
    parts: encodeParts(mail.pieces),
    unsubscribeUrl: unsubscribe ?? undefined,
  };
}

/** Returns the function that loads what a batch of deliveries needs, in a few queries for all. */
export function createComposer(
  instance: ComposerNeeds,
  templates: TemplateLibrary,
): (deliveries: Delivery[]) => Promise<Compose> {
  const { db, settings } = instance;
  const assemble = createAssembler(settings, instance.tokens, instance.clock);
  const preparePapers = createPaperPreparer(db, instance.clock, settings);

  return async (deliveries) => {
    if (templates.isOutdated()) await templates.refresh();
    const [readers, digests, names, topics] = await Promise.all([
      subscribersById(
        db,
        deliveries.flatMap((delivery) => delivery.subscriberId ?? []),
      ),
      digestsById(
        db,
        deliveries.flatMap((delivery) => delivery.digestId ?? []),
      ),
      topicNames(db),
      deliveries.some(({ kind }) => kind !== 'digest') ? listTopics(db) : [],
    ]);
    const offered = new Set(topics.map(({ slug }) => slug));
    await recordNotesShown(db, [...digests.values()]);
    const show = await loadDigestViews(instance, preparePapers, [...digests.values()]);

    async function contentOf(delivery: Delivery): Promise<Content> {
      const kind = delivery.kind as MailKind;
      const reader = readers.get(delivery.subscriberId ?? 0);
      if (kind !== 'digest' && kind !== 'conference')
        return renderNotice(instance, templates, { ...delivery, kind }, reader, { names, offered });
      const digest = digests.get(delivery.digestId ?? 0);
      if (!digest || !reader) throw new Error('Its reader has been erased');
      // Other designs speak of a day or a week, or leave out the reason that marks a paper as seen.
      const template = kind === 'conference' ? 'standard' : reader.template;
      const content = renderWithinLimit(templates, template, digest, (cut) => show(cut, reader));
      if (content.shown < digest.shown) await recordShown(db, digest, content.shown);
      // An operator's template may have a subject that knows nothing of conferences.
      const { name = '' } = digest.extras.conference ?? {};
      return content.subject.includes(name)
        ? content
        : { ...content, subject: `${name}: ${content.subject}` };
    }
    return async (delivery) =>
      assemble({ ...(await contentOf(delivery)), deliveryId: delivery.id, to: delivery.recipient });
  };
}
