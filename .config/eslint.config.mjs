import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';
import { floors } from './floors.mjs';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

const upward = { group: ['../../*'], message: 'Import from another area with @/.' };
const backEnd = { group: ['@/lib/backend/*'], message: 'The web tier reaches the back end over HTTP only.' };
const webTier = {
  group: ['@/lib/web/*', '@/components/*', '@/app/*'],
  message: 'Only domain and contract are shared.',
};
const screens = { group: ['@/components/*', '@/app/*'], message: 'Imports point from screens to lib, never back.' };
const routes = { group: ['@/app/*'], message: 'Routes import components, never the reverse.' };
const contractValues = {
  group: ['@/lib/contract', '@/lib/contract/*', 'zod'],
  allowTypeImports: true,
  message: 'Screens import only the types of the contract, which keeps zod out of the browser.',
};

const restrict = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [upward, ...patterns] }] },
});

const componentFolders = readdirSync(new URL('../components', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const otherFeatures = (own) => ({
  regex: `^(@/components|\\.\\.)/(${componentFolders.filter((name) => name !== own && name !== 'ui').join('|')})/`,
  message: 'Features do not import each other: share through components/ui, or compose them in the route.',
});

export default [
  { ignores: ['.next/', '.dist/', '.test-results/', 'data/', 'next-env.d.ts'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    rules: {
      // The compiler checks names, and knows the globals of each runtime.
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-irregular-whitespace': ['error', { skipRegExps: true, skipTemplates: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'max-lines': ['error', { max: 300 }],
    },
  },
  {
    files: ['lib/backend/**'],
    ignores: [...TESTS, 'lib/backend/admin/health/address-checks.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'fetch', message: 'It ignores the proxy settings. Use `exchange`.' }],
    },
  },
  {
    files: ['lib/backend/**'],
    ignores: TESTS,
    plugins: { house: { rules: { floors } } },
    rules: { 'house/floors': 'error' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['{app,components,lib/web}/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  restrict(['lib/domain/**'], backEnd, webTier, { group: ['@/lib/contract*'], message: 'The domain imports nothing.' }),
  restrict(['lib/contract/**'], backEnd, webTier),
  restrict(['lib/backend/**'], webTier),
  restrict(['lib/web/**', 'middleware.ts'], backEnd, screens),
  restrict(['app/**'], backEnd, contractValues),
  ...componentFolders.map((name) =>
    restrict([`components/${name}/**`], backEnd, routes, contractValues, otherFeatures(name)),
  ),
];
