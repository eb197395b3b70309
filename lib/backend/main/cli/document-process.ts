import { serveDocuments } from '@/lib/backend/formats/documents/process/serve';

serveDocuments({
  valuesOf: async () => (await import('@/lib/backend/intake/import/formats/document-values')).valuesOf,
});
