import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Settings } from '@offprint/config';
import {
  describeProblem,
  distinctProblems,
  misplacedFiles,
  newsletterView,
  readManifest,
  readTemplateFiles,
  SHIPPED_TEMPLATES,
  type TemplateFiles,
  templateIds,
} from '@offprint/digests';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { count } from '@offprint/wording';
import { type Command, InvalidArgumentError } from 'commander';
import { stopSignal } from '../lifetime.ts';
import { inspectTemplate, kilobytes } from '../preview/inspect.ts';
import { loadCurrentSettings } from '../settings.ts';
import { inform, print, printJson, printTable } from '../terminal.ts';

interface Library {
  settings: Settings;
  files: TemplateFiles;
  ids: string[];
}

async function readLibrary(): Promise<Library> {
  const settings = await loadCurrentSettings();
  const files = await readTemplateFiles(settings.templatesDir);
  return { settings, files, ids: templateIds(files).sort() };
}

function nameOf(id: string): string {
  return id.replace(/.*\//, '');
}

function idOf(ids: string[], name: string): string {
  const id = ids.find((each) => each === name || nameOf(each) === name);
  if (id) return id;
  throw new UserError(`There is no template "${name}". There are ${ids.map(nameOf).join(', ')}`);
}

function describe(files: TemplateFiles, id: string): string | null {
  try {
    return id.startsWith('digests/') ? readManifest(files, id).description : null;
  } catch (error) {
    return describeError(error);
  }
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { settings, files, ids } = await readLibrary();
  const own = [...files].flatMap(([name, { path }]) =>
    path.startsWith(SHIPPED_TEMPLATES + sep) ? [] : name,
  );
  const shipped = templateIds(await readTemplateFiles());
  const originOf = (id: string): string => {
    if (!shipped.includes(id)) return 'yours';
    return own.some((name) => name.startsWith(`${id}/`)) ? 'overridden' : 'shipped';
  };
  const templates = ids.map((id) => ({
    name: nameOf(id),
    kind: id.startsWith('digests/') ? 'digest' : 'notice',
    default: id === `digests/${settings.defaultTemplate}`,
    origin: originOf(id),
    description: describe(files, id),
  }));
  if (json) return printJson(templates);
  printTable([
    ['NAME', 'KIND', 'ORIGIN', 'DESCRIPTION'],
    ...templates.map((each) => [
      each.name,
      each.default ? `${each.kind} (default)` : each.kind,
      each.origin,
      each.description,
    ]),
  ]);
  const partials = own.filter((name) => name.startsWith('partials/')).map(nameOf);
  if (partials.length > 0) print(`\nYour partials: ${partials.join(', ')}`);
  inform(`Your templates go in ${settings.templatesDir}`);
}

async function scaffold(name: string, { from }: { from: string }): Promise<void> {
  if (!/^[a-z\d][a-z\d-]{0,63}$/.test(name))
    throw new UserError('A name has up to 64 small letters, digits and hyphens, as in "lab-news"');
  const { settings, files, ids } = await readLibrary();
  if (ids.some((id) => nameOf(id) === name))
    throw new UserError(`There is already a template "${name}". Choose another name`);
  const model = idOf(
    ids.filter((id) => id.startsWith('digests/')),
    from,
  );
  const folder = join(settings.templatesDir, 'digests', name);
  const title = JSON.stringify(
    name.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' '),
  );
  const manifest = `# Readers see both lines when they choose a template.\nname: ${title}\ndescription: Our own layout.\n`;
  try {
    await mkdir(folder, { recursive: true });
    for (const [path, file] of files) {
      if (!path.startsWith(`${model}/`)) continue;
      const text = path.endsWith('/template.yaml') ? manifest : file.text;
      await writeFile(join(folder, nameOf(path)), text, { flag: 'wx' });
    }
  } catch (error) {
    throw new UserError(`Cannot create ${folder}: ${errorCode(error) ?? describeError(error)}`);
  }
  print(folder);
  inform(`Edit the files there, and watch the result with: offprint templates preview ${name}`);
}

async function check(name: string | undefined): Promise<void> {
  const { settings, files, ids } = await readLibrary();
  const newsletter = newsletterView(settings.newsletter);
  const found = name === undefined ? await misplacedFiles(settings.templatesDir) : [];
  for (const id of name === undefined ? ids : [idOf(ids, name)]) {
    const { problems, size } = await inspectTemplate(files, id, newsletter);
    if (problems.length === 0) print(`${id} is fine, at up to ${kilobytes(size)}`);
    found.push(...problems);
  }
  const problems = distinctProblems(found);
  for (const problem of problems) print(describeProblem(problem));
  if (problems.length > 0) throw new UserError(`Found ${count(problems.length, 'problem')}`);
  if (name === undefined && !ids.includes(`digests/${settings.defaultTemplate}`))
    throw new UserError(`OFFPRINT_DEFAULT_TEMPLATE names no template: ${settings.defaultTemplate}`);
}

async function preview(name: string | undefined, { port }: { port: number }): Promise<void> {
  const { settings, ids } = await readLibrary();
  const id = idOf(ids, name ?? settings.defaultTemplate);
  // Loaded late, so that the other commands start without a server or a database.
  const { loadRealDigest } = await import('../preview/real-digest.ts');
  const { createPreviewServer } = await import('../preview/server.ts');
  const { createWorkbench } = await import('../preview/workbench.ts');
  const signal = stopSignal();
  const real = await loadRealDigest(settings).catch((error) => {
    inform(describeError(error));
    return undefined;
  });
  if (!real) inform('There are no stored papers to show, so the data is invented');

  const server = createPreviewServer(settings, createWorkbench(settings, real), id);
  const url = await server.listen({ host: '127.0.0.1', port }).catch((error) => {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'it is in use' : describeError(error);
    throw new UserError(`Cannot listen on port ${port}: ${cause}`);
  });
  print(`Preview at ${url}`);
  inform('The page reloads when you save a file. Press Ctrl-C to stop');
  if (!signal.aborted) await once(signal, 'abort');
  await server.close();
}

function portArgument(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be a number up to 65535.');
  return Number(text);
}

export function register(program: Command): void {
  const templates = program.command('templates').description('make, preview and check templates');
  templates
    .command('list')
    .description('show every template, and whose it is')
    .option('--json', 'print JSON')
    .action(list);
  templates
    .command('new <name>')
    .description('start a digest template in your templates folder')
    .option('--from <template>', 'the template to copy', 'standard')
    .action(scaffold);
  templates
    .command('preview [name]')
    .description('show templates in a browser as you edit them, and send a test')
    .option('--port <port>', 'on 127.0.0.1; 0 takes any free one', portArgument, 0)
    .action(preview);
  templates
    .command('check [name]')
    .description('find mistakes, with file and line; needs no database')
    .action(check);
}
