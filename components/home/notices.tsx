import { parse } from 'node:querystring';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CompanyLink, CompanyLinks } from '@/components/ui/company-link';
import { Deadlines } from '@/components/ui/notice/deadlines';
import { SampleTag, TypeTag } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import type { Input } from '@/lib/contract';
import type { NoticeListRow } from '@/lib/contract/notices';
import { formatWan } from '@/lib/domain/money';
import { toQuery } from '@/lib/domain/route';
import { send } from '@/lib/web/api';
import { LeftOut } from '@/components/ui/notice/left-out';
import type { Query } from '@/lib/web/addresses';
import { ROWS_SHOWN, Section, type Entry } from './section';

const SEARCH = 'POST /workbenches/straw/subject/search';

function entryOf(row: NoticeListRow, t: Translate): Entry {
  const { id, title, read, type, buyer, winners, region, amount } = row;
  return {
    ...{ title, read, href: `/bidsDetails/${id}` },
    details: [
      row.sample && <SampleTag />,
      type && <TypeTag type={type} />,
      buyer ? <CompanyLink name={buyer} region={region} /> : row.regionName,
      winners.length > 0 && (
        <>
          {t('home.wonBy')}
          <CompanyLinks names={winners.slice(0, 2)} region={region} />
        </>
      ),
      row.folded > 0 && t('search.folded', { count: row.folded }),
      amount !== null && t('home.sum', { sum: formatWan(amount) }),
      (row.bidDaysLeft ?? row.documentDaysLeft) === null ? row.publishedAt.slice(0, 10) : <Deadlines row={row} />,
    ],
  };
}

const queryOf = (query: object): Query => parse(toQuery(query).slice(1));

interface NoticesProps {
  name: 'customers' | 'customerResults' | 'fits' | 'unassigned' | 'closing' | 'results' | 'latest';
  query: Input<typeof SEARCH>;
}

/** The head of a search. Its link opens that very search, so the count is the list's. */
export async function Notices({ name, query }: NoticesProps): Promise<ReactNode> {
  const [t, reply] = await Promise.all([getTranslations(), send(SEARCH, { ...query, pageSize: ROWS_SHOWN })]);
  if (query.myCustomers && reply.data?.totalRows === 0) return null;
  return (
    <Section
      title={t(`home.sections.${name}.title`)}
      href={`/opportunityCheck${toQuery(query)}`}
      reply={reply}
      entryOf={(row) => entryOf(row, t)}
      after={name === 'fits' || name === 'closing' ? <LeftOut search={queryOf(query)} /> : null}
      empty={t(`home.sections.${name}.empty`)}
    />
  );
}
