import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from '../link';
import { Cell, isEmpty } from './cell';
import styles from './list.pcss';
import { ARROWS } from './menus';
import { CHECKBOX_WIDTH, LEAST_WIDTH, ROW_HEIGHT, type TableProps } from './types';

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange(): void }): ReactNode {
  return (
    <label className="needs-script">
      <input type="checkbox" aria-label={label} checked={checked} onChange={onChange} />
    </label>
  );
}

/** What the server sends: a table on wide screens, and cards on narrow ones. */
export function PlainTable({ label, columns, under, rows, selected, onSelect }: TableProps): ReactNode {
  const t = useTranslations('ui');
  const leastWidth = columns.reduce((sum, { width = LEAST_WIDTH }) => sum + width, selected ? CHECKBOX_WIDTH : 0);
  const allSelected = selected?.length === rows.length;
  return (
    <div
      className={styles.table}
      style={{ '--row-height': `${ROW_HEIGHT}px`, '--least-width': `${leastWidth}px` } as CSSProperties}
    >
      <table aria-label={label}>
        <thead>
          <tr>
            {selected && (
              <th data-tick style={{ width: CHECKBOX_WIDTH }}>
                <Tick
                  label={t('selectAll')}
                  checked={allSelected}
                  onChange={() => onSelect(allSelected ? [] : rows.map(({ id }) => id))}
                />
              </th>
            )}
            {columns.map(({ key, header, width, align, sortAddress, sortedBy }) => (
              <th
                key={key}
                scope="col"
                style={{ width }}
                data-align={align}
                aria-sort={sortedBy && ARIA_SORT[sortedBy]}
              >
                {sortAddress ? <Link href={sortAddress}>{header}</Link> : header}
                {sortedBy && <span aria-hidden> {ARROWS[sortedBy]}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, cells }) => (
            <tr key={id} data-id={id} data-selected={selected?.includes(id) || undefined}>
              {selected && (
                <td data-tick>
                  <Tick
                    label={t('selectRow')}
                    checked={selected.includes(id)}
                    onChange={() =>
                      onSelect(selected.includes(id) ? selected.filter((one) => one !== id) : [...selected, id])
                    }
                  />
                </td>
              )}
              {columns.map((column) => (
                <td
                  key={column.key}
                  data-label={column.header}
                  data-card={column.card}
                  data-align={column.align}
                  data-empty={isEmpty(cells[column.key]) || undefined}
                >
                  <Cell column={column} cells={cells} under={under} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
