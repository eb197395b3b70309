import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Page } from '@/lib/contract/paging';
import type { Query } from '@/lib/web/addresses';
import { listAddress, pageNumbers } from '@/lib/web/paging';
import { Dropdown } from '../dropdown';
import { Link } from '../link';
import { PHONE } from '../screens';

const SMALLEST = 10;
const PAGE_SIZES = [SMALLEST, 20, 50, 100];

const LOOK = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  flexWrap: 'wrap',
  gap: 1,
  mt: 1.5,
  '& > span': { mr: 'auto', color: 'text.secondary' },
  '& .pages': { display: 'flex', gap: 0.5 },
  '& .pages > *': { minWidth: 32, px: 1, lineHeight: '32px', textAlign: 'center', borderRadius: 1, color: 'inherit' },
  '& .pages a:hover': { bgcolor: 'action.hover', textDecoration: 'none' },
  '& .pages a[aria-current]': { bgcolor: 'primary.main', color: 'primary.contrastText' },
  '& .pages [aria-disabled]': { color: 'text.disabled' },
  [PHONE]: {
    '& .pages': { order: 1, flexBasis: '100%' },
    '& .pages > *': { lineHeight: '42px', minWidth: 42 },
    '& .pages .step': { flex: 1, bgcolor: 'background.default' },
    '& .pages > :not(.step):not([aria-current])': { display: 'none' },
  },
};

export function Pager({ path, query, page }: { path: string; query: Query; page: Page<unknown> }): ReactNode {
  const t = useTranslations('ui');
  const { pageNo, pageSize, totalPage, totalRows, totalCapped, rows } = page;
  const from = (pageNo - 1) * pageSize + 1;
  const addressOf = (number: number): string => listAddress(path, query, { pageNo: number });
  const step = (number: number, label: string): ReactNode =>
    number >= 1 && number <= totalPage ? (
      <Link className="step" href={addressOf(number)}>
        {label}
      </Link>
    ) : (
      <span className="step" role="link" aria-disabled>
        {label}
      </span>
    );
  return (
    <Box component="nav" aria-label={t('paging')} className="no-print" sx={LOOK}>
      <span>{t('total', { from, to: from + rows.length - 1, total: totalRows, more: totalCapped ? '+' : '' })}</span>
      {totalPage > 1 && (
        <div className="pages">
          {step(pageNo - 1, t('previous'))}
          {pageNumbers(pageNo, totalPage).map((number, at) =>
            number === null ? (
              <span key={`gap${at}`}>…</span>
            ) : (
              <Link key={number} href={addressOf(number)} aria-current={number === pageNo ? 'page' : undefined}>
                {number}
              </Link>
            ),
          )}
          {step(pageNo + 1, t('next'))}
        </div>
      )}
      {totalRows > SMALLEST && (
        <Dropdown upward label={t('pageSize', { size: pageSize })}>
          {PAGE_SIZES.map((size) => (
            <Link
              key={size}
              href={listAddress(path, query, { pageSize: size })}
              aria-current={size === pageSize || undefined}
            >
              {t('pageSize', { size })}
            </Link>
          ))}
        </Dropdown>
      )}
    </Box>
  );
}
