export {};

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Each version of the reader that has opened this store. */
    readerVersions: { version: number };
  }
}
