import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { findMessages } from './messages.ts';

// Usage: npm run catalogue -- TAG
// Starts or updates languages/TAG.json: unused messages go, and new ones come with empty translations.

const [tag] = Intl.getCanonicalLocales(process.argv[2]);
if (!tag) throw new Error('Name a language by its tag, such as zh-CN');
const path = `languages/${tag}.json`;
const { name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag), messages = {} } =
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
const entries = findMessages().map((english) => [english, messages[english] ?? '']);
const catalogue = { name, messages: Object.fromEntries(entries) };
writeFileSync(path, `${JSON.stringify(catalogue, null, 2)}\n`);
console.log(`${path} has ${entries.filter(([, own]) => !own).length} messages to translate`);
