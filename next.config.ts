import type { NextConfig } from 'next';
import createNextIntlPlugin from 'next-intl/plugin';
import { BASE_PATH } from './lib/domain/wire';

const STYLES_LOADER = `${__dirname}/.scripts/lib/styles-loader.cjs`;

const config: NextConfig = {
  basePath: BASE_PATH,
  poweredByHeader: false,
  images: { unoptimized: true },
  // `npm test` checks the types. A first start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: __dirname,
    rules: {
      '*.pcss': { loaders: [STYLES_LOADER], as: '*.js' },
      // The browser's script has no use for the styles' text.
      'sheet.css': [
        { condition: 'browser', loaders: [{ loader: STYLES_LOADER, options: { empty: true } }], as: '*.js' },
        { condition: { not: 'browser' }, loaders: [STYLES_LOADER], as: '*.js' },
      ],
    },
  },
  experimental: {
    turbopackFileSystemCacheForBuild: true,
    serverSourceMaps: false,
    // Fewer files compress better, and each costs a slow line a round trip.
    turbopackChunking: { minChunkSize: 80_000, maxMergeChunkSize: 200_000 },
    // A page that nobody opens takes no memory.
    preloadEntriesOnStart: false,
  },
};

// Messages are compiled by the build, so no request parses one and no browser loads the parser.
export default createNextIntlPlugin({
  requestConfig: './lib/web/i18n.ts',
  experimental: {
    messages: { path: ['./messages/zh-CN', './messages/en'], format: 'json', locales: 'infer', precompile: true },
  },
})(config);
