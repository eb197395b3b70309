import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { isEmpty } from './list/cell';
import { HEADER_BACKGROUND } from './list/table-styles';
import type { Column } from './list/types';
import { PHONE } from './screens';

const LOOK = {
  width: '100%',
  borderCollapse: 'collapse',
  fontVariantNumeric: 'tabular-nums',
  '& th, & td': { px: 1.25, py: 1, textAlign: 'left', verticalAlign: 'baseline' },
  '& th': { fontSize: 13, fontWeight: 600, whiteSpace: 'nowrap', background: HEADER_BACKGROUND },
  '& tbody tr': { breakInside: 'avoid', borderTop: 1, borderColor: 'divider' },
  '& td small': { fontWeight: 400, color: 'text.secondary' },
  '& [data-align]': { textAlign: 'right', whiteSpace: 'nowrap' },
  [PHONE]: {
    '&, & tbody': { display: 'block' },
    '& tbody tr': { display: 'flex', alignItems: 'baseline', flexWrap: 'wrap', gap: '2px 12px', py: 1 },
    '& thead, & tbody td:empty': { display: 'none' },
    '& td': { display: 'flex', alignItems: 'baseline', gap: 0.75, p: 0 },
    '& td:not([data-card])::before': { content: 'attr(data-label)', flex: 'none', color: 'text.secondary' },
    '& td[data-card=title], & td[data-card=wide]': { flexBasis: '100%' },
    '& td[data-card=title]': { fontWeight: 600 },
  },
};

interface SmallTableProps<Row> {
  label: string;
  columns: Pick<Column<Row>, 'key' | 'header' | 'width' | 'align' | 'card' | 'cell'>[];
  rows: Row[];
}

/** A few rows inside a detail page, with no paging and no script. A column that no row fills is left out. */
export function SmallTable<Row>({ label, columns, rows }: SmallTableProps<Row>): ReactNode {
  const filled = columns
    .map((column) => ({ ...column, cells: rows.map(column.cell) }))
    .filter(({ cells }) => !cells.every(isEmpty));
  return (
    <Box component="table" aria-label={label} sx={LOOK}>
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
              <td key={key} data-label={header} data-card={card} data-align={align}>
                {!isEmpty(cells[at]) && <div>{cells[at]}</div>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Box>
  );
}
