import { execFileSync } from 'node:child_process';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import lock from '@/package-lock.json';

const PERMISSIVE = ['MIT', 'MIT-0', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0', 'BlueOak-1.0.0'];

/** Next.js brings both, npm installs them as they are, and no build holds them. */
const EXCEPTIONS: [RegExp, string][] = [
  [/\/@img\/sharp-/, 'LGPL-3.0-or-later'],
  [/\/caniuse-lite$/, 'CC-BY-4.0'],
];

// Jest cannot load the build's ES modules.
const LIST = `import { licenceText, shippedPackages } from './.scripts/lib/licences.mjs';
  const stated = (folder) => /Permission is hereby granted, free of charge/.test(licenceText(folder)) ? 'MIT' : 'none';
  console.log(JSON.stringify([...shippedPackages()].map(([folder, { license }]) => [folder, license ?? stated(folder)])));`;

const shipped: [string, string][] = JSON.parse(
  execFileSync(process.execPath, ['--input-type=module', '-e', LIST], { cwd: PACKAGE_ROOT, encoding: 'utf8' }),
);

function isCompatible([folder, expression]: [string, string]) {
  const allowed = [...PERMISSIVE, ...EXCEPTIONS.filter(([name]) => name.test(folder)).map(([, licence]) => licence)];
  const choices = expression.replace(/^\((.*)\)$/, '$1').split(' OR ');
  return choices.some((choice) => choice.split(' AND ').every((licence) => allowed.includes(licence)));
}

test('what ships includes bundled packages and theirs, but no test tools', () => {
  const names = shipped.map(([folder]) => folder.replace('node_modules/', ''));
  expect(names).toEqual(expect.arrayContaining(['pg', '@mui/x-data-grid', '@emotion/react', 'd3-ease', 'swr']));
  expect(names).not.toContain('axe-core');
});

test('every licence that ships is compatible with MIT', () => {
  expect(shipped.filter((entry) => !isCompatible(entry))).toEqual([]);
  expect(isCompatible(['node_modules/other', 'MIT AND LGPL-3.0-or-later'])).toBe(false);
});

test('the lock file names no registry, and pins every package by its hash', () => {
  const packages = Object.entries(lock.packages).filter(([folder]) => folder);
  expect(packages.filter(([, entry]) => 'resolved' in entry || !('integrity' in entry))).toEqual([]);
});
