import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { LEAST_JUDGED } from '@/lib/domain/forecasts';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';
import { MARKETS } from '@/lib/web/market';

const listOf = (state: string) =>
  function ListLink(text: ReactNode): ReactNode {
    return <Link href={`/bidsNotice${toQuery({ kind: 'recurring', state, ...MARKETS.all })}`}>{text}</Link>;
  };

/** How far the yearly forecasts can be trusted, and whether any are still being worked out. */
export async function HitRateNote(): Promise<ReactNode> {
  const [t, { judged, hits, rate, sample, waiting }] = await Promise.all([
    getTranslations('forecasts'),
    call('GET /workbenches/forecast/hitRate'),
  ]);
  return (
    <Note>
      {rate === null
        ? t('tooFew', { judged, least: LEAST_JUDGED })
        : t.rich('hitRate', { judged, hits, rate, sample: String(sample), all: listOf('judged'), hit: listOf('hit') })}
      {rate !== null && sample && <div>{t('sampleIsRegular')}</div>}
      {waiting > 0 && <div>{t('waiting')}</div>}
    </Note>
  );
}

/** A link from a company's page narrows the list in a way that no field shows. */
export async function CompanyScope({ query }: { query: Query }): Promise<ReactNode> {
  const name = (['companyId', 'supplierId'] as const).find((each) => query[each]);
  if (!name) return null;
  const [t, company] = await Promise.all([
    getTranslations('forecasts'),
    send('GET /workbenches/companyRecord/detail/{id}', { id: query[name] }),
  ]);
  const without = `/bidsNotice${toQuery({ ...query, [name]: null, pageNo: null })}`;
  return (
    <Note action={<Link href={without}>{t('everyCompany')}</Link>}>
      {t(`only.${name}`, { name: company.data?.name ?? t('oneCompany') })}
    </Note>
  );
}
