import type { TopicGroup } from '@offprint/flows';
import { ENGLISH } from '@offprint/language';
import type { GroupSettings } from '@offprint/subscribers';
import { z } from 'zod';
import { several } from '../http/fields.ts';
import { type SendTimeChoices, sendTimeChoices } from './send-time.ts';

/** A group's settings as a form sends them. Their limits are checked later, so that it can be shown again. */
export const groupForm = z.object({
  topics: several,
  interests: z
    .string()
    .default('')
    .transform((text) => text.split(/\r?\n/).filter((line) => line.trim())),
  hour: z.coerce.number(),
  timeZone: z.string().max(64),
  language: z.string().max(64).default(ENGLISH),
  length: z.coerce.number(),
});

export type GroupForm = GroupSettings & SendTimeChoices & { groups: TopicGroup[] };

export function groupFormData(settings: GroupSettings, groups: TopicGroup[]): GroupForm {
  return { ...settings, ...sendTimeChoices(settings.timeZone), groups };
}
