import { findAddresses } from './addresses.ts';

/** Room for the report on a few hundred recipients, or the headers of any real message. */
const MAX_FIELDS_LENGTH = 64_000;

export type Field = [name: string, value: string];

/** `Name: value` lines, unfolded, with names in lower case. Some servers fold without indenting. */
export function readFields(text: string): Field[] {
  const fields: Field[] = [];
  let open: Field | undefined;
  for (const line of text.slice(0, MAX_FIELDS_LENGTH).split('\n')) {
    const [start, name] = /^([a-z][\w-]{0,60}) ?:(?!\/\/)/i.exec(line) ?? [];
    if (start && name) {
      open = [name.toLowerCase(), line.slice(start.length).trim()];
      fields.push(open);
    } else if (line.trim() === '') open = undefined;
    else if (open) open[1] += ` ${line.trim()}`;
  }
  return fields;
}

export function fieldValue(fields: Field[], name: string): string {
  return fields.find(([key]) => key === name)?.[1].trim() ?? '';
}

/** The first address in the first of the named fields to have one. */
export function addressIn(fields: Field[], ...names: string[]): string | undefined {
  return names.flatMap((name) => findAddresses(fieldValue(fields, name)))[0];
}
