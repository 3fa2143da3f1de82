import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { assetPath } from '@offprint/assets';
import { createProgram } from '@offprint/cli';
import { variables } from '@offprint/config';
import { testInstance, testQueues } from '@offprint/testing';
import { buildApp } from '@offprint/web';
import type { Command } from 'commander';
import { expect, test } from 'vitest';

const read = (page: string) => readFileSync(assetPath(page), 'utf8');
const rowsOf = (page: string) =>
  [...read(page).matchAll(/^\| (`.*) \|$/gm)].map(([, row = '']) => row.split('|'));
const codeIn = (cell = '') => [...cell.matchAll(/`([^`]+)`/g)].map(([, code = '']) => code);

test('the documented settings are the real ones, with their real defaults', () => {
  const rows = rowsOf('docs/settings.md');
  expect(rows.flatMap(([names]) => codeIn(names)).sort()).toEqual(
    Object.keys(variables.shape).sort(),
  );
  const defaults = rows.filter(([, value]) => /^ `[^`]+` $/.test(value ?? ''));
  const given = defaults.map(([name, value]) => [
    codeIn(name)[0],
    codeIn(value)[0]?.replaceAll('"', ''),
  ]);
  expect(given.length).toBeGreaterThan(10);
  expect(variables.parse(Object.fromEntries(given))).toEqual(variables.parse({}));
});

test('the documented commands and options are the real ones', async () => {
  const leaves = (command: Command, path: string): string[] =>
    command.commands.length > 0
      ? command.commands.flatMap((child) => leaves(child, `${path} ${child.name()}`))
      : [[path, ...command.options.map((option) => option.long).sort()].join(' ')];
  const rows = rowsOf('docs/commands.md').filter(([usage]) => usage?.startsWith('`offprint '));
  const documented = rows.map(([usage, options]) =>
    [codeIn(usage)[0]?.replace(/ [A-Z[].*/, ''), ...codeIn(options).sort()].join(' '),
  );
  expect(documented.sort()).toEqual(leaves(await createProgram(), 'offprint').sort());
});

test('the documented API routes are the real ones', async () => {
  const instance = await testInstance();
  const app = await buildApp(instance, await testQueues(instance));
  const routes = Object.entries(app.swagger().paths ?? {}).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  await app.close();
  const documented = rowsOf('docs/api.md').flatMap(([route]) => codeIn(route));
  expect(documented.filter((route) => route.includes('/api/')).sort()).toEqual(routes.sort());
});

test('every link between pages leads to a file, and the README lists every page', () => {
  const pages = readdirSync(assetPath('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  const broken = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...pages].flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)]
      .filter(([, target = '']) => !existsSync(resolve(dirname(assetPath(page)), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});
