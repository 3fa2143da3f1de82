import { readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import { readSettings, variables } from '@offprint/config';
import { SERVICES } from '@offprint/operations';
import { parse as parseEnvironment } from 'dotenv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

interface ComposeService {
  build?: string;
  command?: string[];
  environment?: Record<string, string>;
  ports?: string[];
  healthcheck?: { test: string[] };
}

const read = (path: string): string => readFileSync(assetPath(path), 'utf8');
const services: Record<string, ComposeService> = parse(read('docker-compose.yml'), {
  merge: true,
}).services;

/** As Compose fills `${NAME:-default}` in when nothing is set. */
function withDefaults(text: string): string {
  const filled = text.replace(/\$\{\w+:-([^{}]*)\}/, '$1');
  return filled === text ? text : withDefaults(filled);
}

test('Compose runs each real service, with a health check and settings that Offprint accepts', () => {
  const ours = Object.values(services).filter((service) => service.build);
  expect(ours.map(({ command }) => command)).toEqual(SERVICES.map((name) => ['run', name]));
  for (const { environment = {}, healthcheck } of ours) {
    const filled = Object.entries(environment).map(([name, value]) => [name, withDefaults(value)]);
    expect(Object.keys(variables.shape)).toEqual(expect.arrayContaining(Object.keys(environment)));
    const { databaseUrl = '', redisUrl = '' } = readSettings(Object.fromEntries(filled));
    for (const url of [databaseUrl, redisUrl])
      expect(services).toHaveProperty(new URL(url).hostname);
    expect(healthcheck?.test.join(' ')).toMatch(/OFFPRINT_HEARTBEAT_FILE|\/readyz/);
  }
});

test('only Caddy can be reached from other machines', () => {
  const open = Object.entries(services).filter(([, { ports = [] }]) =>
    ports.some((port) => !port.startsWith('127.0.0.1:')),
  );
  expect(open.map(([name]) => name)).toEqual(['caddy']);
});

test('every variable that the deployment files and pages name is real, and the example is valid', () => {
  const files = [
    '.env.example',
    'docker-compose.yml',
    'Dockerfile',
    'deploy/offprint.service',
    'docs/deploying.md',
    'docs/operating.md',
  ];
  const named = files.flatMap(
    (path) => read(path).match(/\b(OFFPRINT|SMTP|MAIL|DKIM)_[A-Z_]+/g) ?? [],
  );
  expect(named.filter((name) => !(name in variables.shape))).toEqual([]);

  const example = parseEnvironment(read('.env.example').replace(/^# (?=[A-Z_]+=)/gm, ''));
  expect(Object.keys(example).filter((name) => !(name in variables.shape))).toEqual([
    'POSTGRES_PASSWORD',
  ]);
  expect(readSettings({ ...example, SMTP_PASSWORD: 'filled in' }).mail.from.address).toBe(
    'papers@example.org',
  );
});

test('the image holds every folder that the package ships and reads at run time', () => {
  const copied = [...read('Dockerfile').matchAll(/^COPY --from=build \/app\/(\S+)/gm)].map(
    (match) => match[1],
  );
  const shipped: string[] = JSON.parse(read('package.json')).files;
  // The migrations are in the bundle.
  expect(shipped.filter((name) => !copied.includes(name))).toEqual(['migrations']);
  expect(read('.dockerignore').split('\n')).toEqual(
    expect.arrayContaining(shipped.filter((name) => name !== 'dist').map((name) => `!${name}`)),
  );
});
