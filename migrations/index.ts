import sources from './0001-sources.ts';
import papers from './0002-papers.ts';
import topics from './0003-topics.ts';
import subscribers from './0004-subscribers.ts';
import deliveries from './0005-deliveries.ts';
import operations from './0006-operations.ts';
import domainPauses from './0007-domain-pauses.ts';
import spentTokens from './0008-spent-tokens.ts';
import truthfulRecords from './0009-truthful-records.ts';
import tastes from './0010-tastes.ts';
import taggerVersions from './0011-tagger-versions.ts';
import search from './0012-search.ts';
import drafts from './0013-drafts.ts';
import conferences from './0014-conferences.ts';
import libraries from './0015-libraries.ts';
import groups from './0016-groups.ts';
import chat from './0017-chat.ts';
import notes from './0018-notes.ts';
import siteSettings from './0019-site-settings.ts';
import summaries from './0020-summaries.ts';
import languages from './0021-languages.ts';

/**
 * The SQL of each migration, by the name recorded in the database. Listed here rather than read from
 * the folder so that the bundle holds them. A released migration is never edited.
 */
export const migrations: Record<string, string> = {
  '0001-sources': sources,
  '0002-papers': papers,
  '0003-topics': topics,
  '0004-subscribers': subscribers,
  '0005-deliveries': deliveries,
  '0006-operations': operations,
  '0007-domain-pauses': domainPauses,
  '0008-spent-tokens': spentTokens,
  '0009-truthful-records': truthfulRecords,
  '0010-tastes': tastes,
  '0011-tagger-versions': taggerVersions,
  '0012-search': search,
  '0013-drafts': drafts,
  '0014-conferences': conferences,
  '0015-libraries': libraries,
  '0016-groups': groups,
  '0017-chat': chat,
  '0018-notes': notes,
  '0019-site-settings': siteSettings,
  '0020-summaries': summaries,
  '0021-languages': languages,
};
