import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { writeCookie } from '@/lib/web/browser-cookies';
import { Dropdown } from '../dropdown';
import { Link } from '../link';
import styles from './list.pcss';
import { hiddenColumnsCookie, type ShownColumn } from './types';

export const ARROWS = { asc: '↑', desc: '↓' };

interface ColumnMenuProps {
  name: string;
  columns: ShownColumn[];
  hidden: string[];
  onChange(hidden: string[]): void;
  children: ReactNode;
}

export function ColumnMenu({ name, columns, hidden, onChange, children }: ColumnMenuProps): ReactNode {
  const t = useTranslations('ui');
  function toggle(key: string): void {
    const next = hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key];
    writeCookie(hiddenColumnsCookie(name), `.${next.join('.')}`);
    onChange(next);
  }
  return (
    <Dropdown label={t('columns')} className="needs-script">
      {columns.map(({ key, header, card }) => (
        <label key={key}>
          <input
            type="checkbox"
            checked={!hidden.includes(key)}
            disabled={card === 'title'}
            onChange={() => toggle(key)}
          />
          {header}
        </label>
      ))}
      {children}
    </Dropdown>
  );
}

/** Cards have no header row to sort by. */
export function SortMenu({ columns }: { columns: ShownColumn[] }): ReactNode {
  const t = useTranslations('ui');
  if (!columns.some(({ sortAddress }) => sortAddress)) return null;
  return (
    <Dropdown label={t('sort')} className={styles.sort}>
      {columns.map(
        ({ key, header, sortAddress, sortedBy }) =>
          sortAddress && (
            <Link key={key} href={sortAddress} aria-current={sortedBy ? true : undefined}>
              {header} {sortedBy && ARROWS[sortedBy]}
            </Link>
          ),
      )}
    </Dropdown>
  );
}
