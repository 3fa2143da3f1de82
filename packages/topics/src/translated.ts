import type { TopicTranslations } from '@offprint/database';
import { Message } from '@offprint/language';

type Field = 'name' | 'group' | 'description';

/** In the reader's language where the topic's file has that, and otherwise as it is written. */
export function translated<Name extends Field>(
  topic: Record<Name, string> & { translations?: TopicTranslations },
  field: Name,
): Message {
  return new Message((language) => topic.translations?.[language]?.[field] || topic[field]);
}
