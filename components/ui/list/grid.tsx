import { styled } from '@mui/material/styles';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { useTranslations } from 'next-intl';
import { use, useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigation } from '../busy';
import { Link } from '../link';
import { NonceContext } from '../providers';
import { Cell } from './cell';
import { ARROWS } from './menus';
import { HEADER_HEIGHT, LEAST_WIDTH, ROW_HEIGHT, type ShownColumn, type ShownRow, type TableProps } from './types';

const Frame = styled('div')({
  display: 'flex',
  flexDirection: 'column',
  '& .MuiDataGrid-root': { border: 0, borderRadius: 0, '--DataGrid-rowBorderColor': 'var(--line)' },
  '& .MuiDataGrid-root .MuiDataGrid-columnHeader': {
    background: 'var(--head)',
    color: 'var(--muted)',
    fontSize: 13,
    fontWeight: 500,
  },
  '& .MuiDataGrid-columnHeader a': { color: 'inherit' },
  '& .MuiDataGrid-root .MuiDataGrid-cell': { display: 'flex', alignItems: 'center', minHeight: ROW_HEIGHT },
  '& .MuiDataGrid-cell > .keys': { flex: 1, minWidth: 0, padding: '4px 0' },
  '& .MuiDataGrid-root .MuiDataGrid-row:has([data-beside])': { background: 'var(--chosen)' },
  '& .MuiDataGrid-root :is(.MuiDataGrid-cell, .MuiDataGrid-columnHeader):not(:focus-visible)': { outline: 'none' },
  '& .MuiCheckbox-root': { color: '#8b919c', '&.Mui-checked': { color: 'var(--link)' }, '& svg': { fontSize: 18 } },
});

// Titles are shown whole.
const asTallAsNeeded = (): 'auto' => 'auto';

/** The grid pages down on the space bar, which should press a cell's button. */
function keepFromGrid(event: KeyboardEvent): void {
  if (event.key === ' ') event.stopPropagation();
}

function gridColumn(column: ShownColumn, under: ShownColumn[]): GridColDef<ShownRow> {
  const { key, header, width, align, sortAddress, sortedBy } = column;
  return {
    field: key,
    headerName: header,
    ...(width ? { width } : { flex: 1, minWidth: LEAST_WIDTH }),
    align,
    headerAlign: align,
    sortable: Boolean(sortAddress),
    hideSortIcons: true,
    renderHeader: () => (
      <span style={{ whiteSpace: 'normal', lineHeight: '16px', textAlign: align }}>
        {sortAddress ? (
          <Link href={sortAddress} onClick={(event) => event.stopPropagation()}>
            {header}
          </Link>
        ) : (
          header
        )}
        {sortedBy && <span aria-hidden> {ARROWS[sortedBy]}</span>}
      </span>
    ),
    renderCell: ({ row }) => (
      <div className="keys" onKeyDown={keepFromGrid}>
        <Cell column={column} cells={row.cells} under={under} />
      </div>
    ),
  };
}

/** Takes the table's place on a wide screen, at the same size, and adds resizing and moving by keyboard. */
export function Grid({ label, columns, under, rows, selected, onSelect, onResize }: TableProps): ReactNode {
  const t = useTranslations('ui');
  const navigation = useNavigation();
  const gridColumns = useMemo(() => columns.map((column) => gridColumn(column, under)), [columns, under]);
  const sortModel = useMemo(
    () => columns.flatMap(({ key, sortedBy }) => (sortedBy ? { field: key, sort: sortedBy } : [])),
    [columns],
  );
  const selection = useMemo(() => ({ type: 'include' as const, ids: new Set(selected) }), [selected]);
  return (
    <Frame>
      <DataGrid
        aria-label={label}
        nonce={use(NonceContext)}
        columns={gridColumns}
        rows={rows}
        getRowHeight={asTallAsNeeded}
        onColumnWidthChange={({ colDef, width }) => onResize(colDef.field, width)}
        columnHeaderHeight={HEADER_HEIGHT}
        sortingMode="server"
        sortingOrder={['asc', 'desc']}
        sortModel={sortModel}
        onSortModelChange={([sort]) => {
          const address = columns.find(({ key }) => key === sort?.field)?.sortAddress;
          if (address) navigation.open(address);
        }}
        checkboxSelection={selected !== null}
        rowSelection={selected !== null}
        rowSelectionModel={selection}
        onRowSelectionModelChange={({ ids }) => onSelect([...ids].map(String))}
        localeText={{
          checkboxSelectionHeaderName: t('selectRow'),
          checkboxSelectionSelectAllRows: t('selectAll'),
          checkboxSelectionUnselectAllRows: t('selectAll'),
          checkboxSelectionSelectRow: t('selectRow'),
          checkboxSelectionUnselectRow: t('selectRow'),
        }}
        disableRowSelectionExcludeModel
        disableRowSelectionOnClick
        disableColumnMenu
        disableVirtualization
        hideFooter
      />
    </Frame>
  );
}
