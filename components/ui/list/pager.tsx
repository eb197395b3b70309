import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Page } from '@/lib/contract/paging';
import type { Query } from '@/lib/web/addresses';
import { listAddress, PAGE_SIZES, pageNumbers } from '@/lib/web/paging';
import { Dropdown } from '../dropdown';
import { Link } from '../link';
import styles from './list.pcss';
import { PageSizeLink } from './page-size-link';

export function Pager({ path, query, page }: { path: string; query: Query; page: Page<unknown> }): ReactNode {
  const t = useTranslations('ui');
  const { pageNo, pageSize, totalPage, totalRows, totalCapped, rows } = page;
  const from = (pageNo - 1) * pageSize + 1;
  const addressOf = (number: number): string => listAddress(path, query, { pageNo: number });
  const step = (number: number, label: string): ReactNode =>
    number >= 1 && number <= totalPage ? (
      <Link className={styles.step} href={addressOf(number)}>
        {label}
      </Link>
    ) : (
      <span className={styles.step} role="link" aria-disabled>
        {label}
      </span>
    );
  return (
    <nav aria-label={t('paging')} className={clsx(styles.pager, 'no-print')}>
      <span>{t('total', { from, to: from + rows.length - 1, total: totalRows, more: totalCapped ? '+' : '' })}</span>
      {totalPage > 1 && (
        <div className={styles.pages}>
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
      {totalRows > Math.min(...PAGE_SIZES) && (
        <Dropdown upward label={t('pageSize', { size: pageSize })}>
          {PAGE_SIZES.map((size) => (
            <PageSizeLink
              key={size}
              size={size}
              href={listAddress(path, query, { pageSize: size })}
              aria-current={size === pageSize || undefined}
            >
              {t('pageSize', { size })}
            </PageSizeLink>
          ))}
        </Dropdown>
      )}
    </nav>
  );
}
