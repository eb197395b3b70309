import { normalizeForSearch } from '@/lib/domain/search-text';

/** A document's number is properly written 〔2026〕, and typed with whatever brackets are at hand. */
export function searchable(text: string): string {
  return normalizeForSearch(text)
    .replace(/[〔【(]/g, '[')
    .replace(/[〕】)]/g, ']');
}
