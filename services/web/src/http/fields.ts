import { remember, say } from '@offprint/language';
import { isDay } from '@offprint/time';
import { z } from 'zod';

// Forms send a blank for a field left empty, and a lone value for a list of one.

export function optional<T extends z.ZodType>(
  schema: T,
): z.ZodOptional<z.ZodType<z.output<T> | undefined>> {
  return z.preprocess((value) => (value === '' ? undefined : value), schema.optional()).optional();
}

export const several = z
  .union([z.array(z.string().max(100)).max(500), z.string().max(100)])
  .default([])
  .transform((value) => [value].flat());

export const dayField = z
  .string()
  .refine(isDay, remember(say('A date must be a real day, written as 2026-07-31')));
/** Only bounded here. `parseAddress` says what is wrong with an address. */
export const emailField = z.string().max(1000);
export const pageField = z.coerce.number().int().min(1).max(100_000).default(1);
export const idField = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);
export const idParams = z.object({ id: idField });
/** Deliveries are numbered in 64 bits, and a restore moves their numbers far ahead. */
export const deliveryParams = z.object({ id: z.coerce.number().int().min(1) });
export const voteForm = z.object({
  paper: idField,
  vote: z.enum(['like', 'dislike', 'none']).transform((vote) => (vote === 'none' ? null : vote)),
});
export const voteBody = z.object({ vote: z.enum(['like', 'dislike']).nullable() });
export const tokenParams = z.object({ token: z.string() });
export const slugParams = z.object({ slug: z.string().regex(/^[a-z\d-]{1,40}$/) });
/** Only a path of this site: browsers read "//" and "/\\" as the start of another's address. */
export const ownPath = z
  .string()
  .regex(/^\/(?![/\\])[!-~]*$/, remember(say('The way back must be a page of this site')));
