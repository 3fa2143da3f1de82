import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Evidence } from './checker/evidence.ts';

// A replay's evidence goes to a folder as it comes. So it does not grow in the memory that is being
// measured, and can be checked again, even if the run was stopped.

type List = 'mails' | 'posts' | 'sightings' | 'actions' | 'votes';
type Setting = Omit<Evidence, List | 'tags'>;

export function append<Name extends List>(folder: string, name: Name, items: Evidence[Name]): void {
  appendFileSync(join(folder, `${name}.jsonl`), `${JSON.stringify(items)}\n`);
}

/** Its span says how far the record is whole. */
export function saveSetting(folder: string, setting: Setting): void {
  writeFileSync(join(folder, 'setting.json'), JSON.stringify(setting));
}

export function readRecord(folder: string): Omit<Evidence, 'tags'> {
  const setting: Setting = JSON.parse(readFileSync(join(folder, 'setting.json'), 'utf8'));
  function read<Item extends { at: number }>(name: List): Item[] {
    const file = join(folder, `${name}.jsonl`);
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
    const items = lines.flatMap((line): Item[] => JSON.parse(line));
    return items.filter(({ at }) => at < setting.span.until).sort((a, b) => a.at - b.at);
  }
  return {
    ...setting,
    mails: read('mails'),
    posts: read('posts'),
    sightings: read('sightings'),
    actions: read('actions'),
    votes: read('votes'),
  };
}
