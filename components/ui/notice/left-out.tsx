import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Output } from '@/lib/contract';
import { LEFT_OUT, type LeftOutKind } from '@/lib/domain/left-out';
import type { Query } from '@/lib/web/addresses';
import { send } from '@/lib/web/api';
import { listAddress } from '@/lib/web/paging';
import type { Reply } from '@/lib/web/replies';
import { Link } from '../link';
import { Row } from '../row';

export function askLeftOut(search: Query): Promise<Reply<Output<'POST /workbenches/search/leftOut'>>> {
  return send('POST /workbenches/search/leftOut', search);
}

/** What a search leaves out although it may be wanted, each with the link that shows it. */
export async function LeftOut({ search }: { search: Query }): Promise<ReactNode> {
  const [t, { data }] = await Promise.all([getTranslations('search.leftOut'), askLeftOut(search)]);
  if (!data?.length) return null;
  const hasCounty = [search.region ?? []].flat().some((code) => /\d{6}/.test(code));
  const wording = (kind: LeftOutKind): LeftOutKind | 'cityOnly' =>
    kind === 'provinceOnly' && hasCounty ? 'cityOnly' : kind;
  return (
    <Row>
      {data.map(({ kind, count, capped }) => (
        <Link key={kind} href={listAddress('/opportunityCheck', search, LEFT_OUT[kind])}>
          {t(wording(kind), { count, more: capped ? '+' : '' })}
        </Link>
      ))}
    </Row>
  );
}
