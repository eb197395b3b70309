import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { NOT_DESKTOP, PHONE } from '@/components/ui/screens';
import { Tag } from '@/components/ui/tag';
import type { Coverage } from '@/lib/contract/coverage';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';
import { listAddress } from '@/lib/web/paging';

const SHADES = ['#eef4fe', '#d9e7fc', '#bcd4f9', '#97bbf4'];

const LOOK = {
  width: '100%',
  borderSpacing: '2px',
  tableLayout: 'fixed',
  fontSize: 13,
  fontVariantNumeric: 'tabular-nums',
  '& th, & td': { height: 30, p: 0, fontWeight: 400, textAlign: 'center', borderRadius: '3px' },
  '& thead th': { fontSize: 12, color: 'text.secondary' },
  '& td a': { display: 'block', lineHeight: '30px', color: 'text.primary' },
  '& .none': { color: 'text.secondary', bgcolor: '#f7f8fa' },
  '& .region': { width: 120, textAlign: 'left' },
  '& .total': { width: 64, fontWeight: 600 },
  '& .sources': { width: 190, pl: 1, textAlign: 'left', fontSize: 12, color: 'text.secondary' },
  [NOT_DESKTOP]: { '& .sources': { display: 'none' }, fontSize: 12 },
  // A phone shows the newest periods, and the total of all.
  [PHONE]: {
    '& .older': { display: 'none' },
    '& .region': { width: 84 },
    '& .total': { width: 56 },
    '& tbody th, & td': { height: 38 },
    '& td a': { lineHeight: '38px' },
  },
} as const;

const ON_A_PHONE = 4;

export const noticesAddress = (region: string | undefined, startDate?: string, endDate?: string): string =>
  `/opportunityCheck${toQuery({ region, startDate, endDate })}`;

/** Regions down, periods across, darker where there are more notices. */
export function HeatTable({ coverage: { periods, regions }, query }: { coverage: Coverage; query: Query }): ReactNode {
  const t = useTranslations('coverage');
  const most = Math.max(...regions.flatMap(({ code, counts }) => (code ? counts : [])), 1);
  const shadeOf = (count: number): string | undefined =>
    SHADES[Math.min(Math.floor(Math.sqrt(count / most) * SHADES.length), SHADES.length - 1)];
  const age = (at: number): string => (at < periods.length - ON_A_PHONE ? 'older' : '');
  const figure = (code: string | null, count: number, from?: string, to?: string): ReactNode =>
    code && count > 0 ? <Link href={noticesAddress(code, from, to)}>{count}</Link> : count;
  return (
    <Box component="table" aria-label={t('byRegion')} sx={LOOK}>
      <thead>
        <tr>
          <th scope="col" className="region">
            {t('region')}
          </th>
          {periods.map(({ label }, at) => (
            <th key={label} scope="col" className={age(at)}>
              {label.length > 7 ? label.slice(5) : label.slice(2)}
            </th>
          ))}
          <th scope="col" className="total">
            {t(periods[0]?.from === periods[0]?.to ? 'totalDays' : 'totalMonths', { count: periods.length })}
          </th>
          <th scope="col" className="sources">
            {t('localSources')}
          </th>
        </tr>
      </thead>
      <tbody>
        {regions.map(({ code, name, ours, counts, sources }) => (
          <tr key={code}>
            <th scope="row" className="region">
              {code && code.length < 6 ? (
                <Link href={listAddress('/coverage', query, { region: code })}>{name}</Link>
              ) : (
                name
              )}{' '}
              {ours && <Tag tone="gold">{t('ours')}</Tag>}
            </th>
            {periods.map(({ label, from, to }, at) => {
              const count = counts[at] ?? 0;
              const background = count > 0 ? shadeOf(count) : undefined;
              return (
                <td key={label} className={`${age(at)} ${count > 0 ? '' : 'none'}`} style={{ background }}>
                  {figure(code, count, from, to)}
                </td>
              );
            })}
            <td className="total">
              {figure(
                code,
                counts.reduce((sum, count) => sum + count, 0),
                periods[0]?.from,
                periods.at(-1)?.to,
              )}
            </td>
            <td className="sources">{sources.join('、') || '—'}</td>
          </tr>
        ))}
      </tbody>
    </Box>
  );
}
