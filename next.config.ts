import type { NextConfig } from 'next';
import { BASE_PATH } from './lib/domain/wire';

const config: NextConfig = {
  basePath: BASE_PATH,
  poweredByHeader: false,
  images: { unoptimized: true },
  // `npm test` checks the types. A first start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  // All that next-intl's plugin would do here. The plugin itself loads native packages.
  turbopack: {
    root: __dirname,
    resolveAlias: { 'next-intl/config': './lib/web/i18n.ts' },
  },
  experimental: {
    turbopackFileSystemCacheForBuild: true,
    serverSourceMaps: false,
    // A page that nobody opens takes no memory.
    preloadEntriesOnStart: false,
  },
};

export default config;
