import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DAY, SECOND } from '@/lib/domain/time';
import { BASE_PATH } from '@/lib/domain/wire';
import { Dropdown } from '../dropdown';
import { Link } from '../link';
import { DESKTOP } from '../screens';
import { hiddenColumnsCookie, type ShownColumn } from './types';

const REMEMBERED_FOR = (365 * DAY) / SECOND;

export const ARROWS = { asc: '↑', desc: '↓' };

interface ColumnMenuProps {
  name: string;
  columns: ShownColumn[];
  hidden: string[];
  onChange(hidden: string[]): void;
}

/** The choice goes into a cookie, so that the server renders the same columns next time. */
function remember(list: string, hidden: string[]): void {
  const lasting = `path=${BASE_PATH}; max-age=${REMEMBERED_FOR}; samesite=lax`;
  document.cookie = `${hiddenColumnsCookie(list)}=.${hidden.join('.')}; ${lasting}`;
}

export function ColumnMenu({ name, columns, hidden, onChange }: ColumnMenuProps): ReactNode {
  const t = useTranslations('ui');
  function toggle(key: string): void {
    const next = hidden.includes(key) ? hidden.filter((other) => other !== key) : [...hidden, key];
    remember(name, next);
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
    </Dropdown>
  );
}

/** Cards have no header row to sort by. */
export function SortMenu({ columns }: { columns: ShownColumn[] }): ReactNode {
  const t = useTranslations('ui');
  if (!columns.some(({ sortAddress }) => sortAddress)) return null;
  return (
    <Box sx={{ [DESKTOP]: { display: 'none' } }}>
      <Dropdown label={t('sort')}>
        {columns.map(
          ({ key, header, sortAddress, sortedBy }) =>
            sortAddress && (
              <Link key={key} href={sortAddress} aria-current={sortedBy ? true : undefined}>
                {header} {sortedBy && ARROWS[sortedBy]}
              </Link>
            ),
        )}
      </Dropdown>
    </Box>
  );
}
