import { ROOT } from '../.scripts/lib/run.mjs';

/** @type {import('jest').Config} */
export default {
  rootDir: '..',
  roots: ['app', 'components', 'lib', 'messages', '.scripts'],
  testMatch: ['**/*.test.ts', '**/*.test.tsx'],
  testPathIgnorePatterns: process.env.SOAK ? [] : ['\\.soak\\.test\\.ts$'],
  moduleNameMapper: { '^@/(.*)$': '<rootDir>/$1' },
  transform: {
    '\\.(tsx?|js)$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript' },
          transform: { react: { runtime: 'automatic' } },
          baseUrl: ROOT,
          paths: { '@/*': ['./*'] },
        },
      },
    ],
  },
  // These packages ship only ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!openid-client|oauth4webapi|jose|uqr|use-intl|next-intl|intl-messageformat|icu-minify|@eloqnt|@formatjs)',
  ],
  testTimeout: 60_000,
  // The default leaves one core idle, which is half of a small machine.
  maxWorkers: '100%',
  // Each file's copy of the back end outlives it.
  workerIdleMemoryLimit: '1500MB',
  globalSetup: '<rootDir>/lib/backend/testing/global-setup.ts',
  globalTeardown: '<rootDir>/lib/backend/testing/global-teardown.ts',
  cacheDirectory: '<rootDir>/node_modules/.cache/jest',
};
