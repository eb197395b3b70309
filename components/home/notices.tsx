import { parse } from 'node:querystring';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Amount } from '@/components/ui/amount';
import { CompanyLink, CompanyLinks } from '@/components/ui/company-link';
import { Deadlines, hasDeadlines } from '@/components/ui/notice/deadlines';
import { SampleTag, TypeTag } from '@/components/ui/notice/tags';
import type { Translate } from '@/components/ui/page/define-page';
import type { NoticeListRow } from '@/lib/contract/notices';
import { toQuery } from '@/lib/domain/route';
import { askLeftOut, LeftOut } from '@/components/ui/notice/left-out';
import type { Query } from '@/lib/web/addresses';
import { headOf } from './heads';
import { Section, type Entry } from './section';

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
      amount !== null && <Amount fen={amount} />,
      hasDeadlines(row) ? <Deadlines row={row} /> : row.publishedAt.slice(0, 10),
    ],
  };
}

const queryOf = (query: object): Query => parse(toQuery(query).slice(1));

interface NoticesProps {
  name: 'customers' | 'customerResults' | 'fits' | 'unassigned' | 'closing' | 'results' | 'latest';
  query: object;
}

/** The head of a search. */
export async function Notices({ name, query }: NoticesProps): Promise<ReactNode> {
  const search = name === 'fits' || name === 'closing' ? queryOf(query) : null;
  if (search) void askLeftOut(search);
  const [t, { reply, href }] = await Promise.all([getTranslations(), headOf('notices', query)]);
  return (
    <Section
      title={t(`home.sections.${name}.title`)}
      href={href}
      reply={reply}
      entryOf={(row) => entryOf(row, t)}
      after={search && <LeftOut search={search} />}
    />
  );
}
