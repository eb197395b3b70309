import { toEntry, type Found } from '../model/entry';
import { PortalFault } from '../model/fault';
import type { ListPage } from '../model/types';

/** A page of the rows that could be read. When there were rows and none could be, the layout has changed. */
export function listPage(found: Found[], hasMore: boolean): ListPage {
  const entries = found.map(toEntry).filter((entry) => entry !== null);
  if (found.length > 0 && entries.length === 0) throw new PortalFault('layoutChanged', 'title, link, date');
  return { entries, hasMore: hasMore && entries.length > 0, unreadable: found.length - entries.length };
}
