import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { commandsFor } from '@/lib/backend/main/cli/commands';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { SETTING_NAMES } from '@/lib/backend/platform/core/settings';
import { PORTALS } from '@/lib/backend/intake/sources/portals';

const DOCS = readdirSync(path.join(PACKAGE_ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const read = (file: string) => readFileSync(path.join(PACKAGE_ROOT, file), 'utf8');
const prose = (file: string) => read(file).replace(/^```[^]*?^```/gm, '');

const anchorsOf = (file: string) =>
  [...prose(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string) {
  const [target, anchor] = link.split('#');
  const file = target ? path.join(path.dirname(page), target) : page;
  return existsSync(path.join(PACKAGE_ROOT, file)) && (!anchor || anchorsOf(file).includes(anchor));
}

test.each(['README.md', ...DOCS])('the links and source paths in %s lead somewhere', (page) => {
  const links = [...prose(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
  const paths = [...prose(page).matchAll(/`((?:lib|components|e2e|\.scripts|\.config)\/[a-z\d./-]+)`/g)];
  expect(paths.map(([, file]) => file).filter((file) => !resolves('README.md', file))).toEqual([]);
});

test('the README lists every page', () => {
  expect(DOCS.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('every setting is explained', () => {
  const firstCells = read('docs/operating.md')
    .match(/^\| [^|]+/gm)!
    .join('');
  expect(SETTING_NAMES.filter((name) => !firstCells.includes(`\`${name}\``))).toEqual([]);
});

test('every command is listed, and every option explained', async () => {
  const program = new Command();
  for (const add of await commandsFor()) add(program, { t: (key: string) => key } as never);
  const names = program.commands.map((command) => command.name());
  expect(names).toContain('import');
  expect(names.filter((name) => !read('docs/operating.md').includes(`\`${name}\``))).toEqual([]);
  const manual = DOCS.filter((page) => page !== 'docs/changelog.md').map(read);
  const options = program.commands.flatMap(({ options }) =>
    options.flatMap(({ hidden, long }) => (hidden ? [] : long!)),
  );
  expect(options.filter((option) => !manual.some((page) => new RegExp(`${option}\\b`).test(page)))).toEqual([]);
});

test("every built-in portal's host is listed for the firewall", () => {
  const hosts = PORTALS.flatMap(({ defaultBaseUrl }) => (defaultBaseUrl ? new URL(defaultBaseUrl).host : []));
  expect(hosts).toContain('www.ccgp.gov.cn');
  expect(hosts.filter((host) => !read('docs/operating.md').includes(`${host}\``))).toEqual([]);
});
