import { existsSync, writeFileSync } from 'node:fs';
import { readCatalogue } from '../packages/language/src/catalogues.ts';
import { findMessages } from './messages.ts';

// Usage: npm run catalogue -- TAG
// Starts or updates languages/TAG.json: unused messages go, and new ones come with empty translations.

const [tag] = Intl.getCanonicalLocales(process.argv[2]);
if (!tag) throw new Error('Name a language by its tag, such as zh-CN');
const path = `languages/${tag}.json`;
const known = existsSync(path) ? readCatalogue(path) : undefined;
const name = known?.name ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
const entries = findMessages().map((english) => [english, known?.messages.get(english) ?? '']);
const catalogue = { name, messages: Object.fromEntries(entries) };
writeFileSync(path, `${JSON.stringify(catalogue, null, 2)}\n`);
console.log(`${path} has ${entries.filter(([, own]) => !own).length} messages to translate`);
