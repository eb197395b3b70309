import type { Output } from '@/lib/contract';
import { toQuery } from '@/lib/domain/route';
import { send } from '@/lib/web/api';
import type { Reply } from '@/lib/web/replies';

export const ROWS_SHOWN = 5;

const LISTS = {
  notices: { route: 'POST /workbenches/straw/subject/search', path: '/opportunityCheck' },
  forecasts: { route: 'POST /workbenches/forecast/intention/search', path: '/bidsNotice' },
  inbox: { route: 'GET /inbox/page', path: '/inbox' },
} as const;

export type ListName = keyof typeof LISTS;

export interface Head<List extends ListName> {
  reply: Reply<Output<(typeof LISTS)[List]['route']>>;
  /** Opens that very list, so a count is the list's. */
  href: string;
}

/** The first rows of a list. The headline and the panel that shows them share one call. */
export async function headOf<List extends ListName>(list: List, query: object): Promise<Head<List>> {
  return {
    reply: (await send(LISTS[list].route, { ...query, pageSize: ROWS_SHOWN })) as Head<List>['reply'],
    href: LISTS[list].path + toQuery(query),
  };
}
