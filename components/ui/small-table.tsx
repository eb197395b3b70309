import Table from '@mui/material/Table';
import type { ReactNode } from 'react';
import { isEmpty } from './list/cell';
import type { Column } from './list/types';
import styles from './small-table.pcss';

/** With more columns than this, a phone shows cards. */
const MOST_ON_A_PHONE = 4;

interface SmallTableProps<Row> {
  label: string;
  columns: Pick<Column<Row>, 'key' | 'header' | 'width' | 'align' | 'card' | 'cell'>[];
  rows: Row[];
}

/**
 * A few rows inside a detail page, with no paging and no script. A column that no row fills is left out.
 * Rows and cells are plain elements, as each of MUI's costs twenty times as much to render.
 */
export function SmallTable<Row>({ label, columns, rows }: SmallTableProps<Row>): ReactNode {
  const filled = columns
    .map((column) => ({ ...column, cells: rows.map(column.cell) }))
    .filter(({ cells }) => !cells.every(isEmpty));
  const fitsPhone = filled.length <= MOST_ON_A_PHONE && filled.slice(1).every(({ align }) => align);
  return (
    <Table aria-label={label} className={styles.table} data-cards={!fitsPhone || undefined}>
      <thead>
        <tr>
          {filled.map(({ key, header, width, align }) => (
            <th key={key} scope="col" style={{ width }} data-align={align}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((_, at) => (
          <tr key={at}>
            {filled.map(({ key, header, align, card, cells }) => (
              <td key={key} data-label={header} data-card={card === 'under' ? 'bare' : card} data-align={align}>
                {!isEmpty(cells[at]) && <div>{cells[at]}</div>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
