import { styled } from '@mui/material/styles';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { useTranslations } from 'next-intl';
import { use, useMemo, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigation } from '../busy';
import { Link } from '../link';
import { NonceContext } from '../providers';
import { Cell } from './cell';
import { ARROWS } from './menus';
import { cellStyles, HEADER_BACKGROUND } from './table-styles';
import { HEADER_HEIGHT, LEAST_WIDTH, type ShownColumn, type ShownRow, type TableProps } from './types';

const Frame = styled('div')(({ theme }) => ({
  ...cellStyles(theme),
  display: 'flex',
  flexDirection: 'column',
  '& .MuiDataGrid-root': { border: 0, borderRadius: 0, '--DataGrid-rowBorderColor': theme.palette.divider },
  '& .MuiDataGrid-root .MuiDataGrid-columnHeader': { background: HEADER_BACKGROUND, fontSize: 13, fontWeight: 600 },
  '& .MuiDataGrid-columnHeader a': { color: 'inherit' },
  '& .MuiDataGrid-root .MuiDataGrid-cell': { display: 'flex', alignItems: 'center', whiteSpace: 'normal' },
  '& .MuiDataGrid-cell > .keys': { flex: 1, minWidth: 0 },
  '& .MuiDataGrid-root :is(.MuiDataGrid-cell, .MuiDataGrid-columnHeader):not(:focus-visible)': { outline: 'none' },
  '& .MuiCheckbox-root svg': { fontSize: 20 },
}));

/** The grid pages down on the space bar, which should press a cell's button. */
function keepFromGrid(event: KeyboardEvent): void {
  if (event.key === ' ') event.stopPropagation();
}

function gridColumn(column: ShownColumn): GridColDef<ShownRow> {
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
        <Cell column={column} content={row.cells[key]} />
      </div>
    ),
  };
}

/** Takes the table's place on a wide screen, at the same size, and adds resizing and moving by keyboard. */
export function Grid({ label, columns, rows, rowHeight, selected, onSelect }: TableProps): ReactNode {
  const t = useTranslations('ui');
  const navigation = useNavigation();
  const gridColumns = useMemo(() => columns.map(gridColumn), [columns]);
  const sortModel = useMemo(
    () => columns.flatMap(({ key, sortedBy }) => (sortedBy ? { field: key, sort: sortedBy } : [])),
    [columns],
  );
  const selection = useMemo(() => ({ type: 'include' as const, ids: new Set(selected) }), [selected]);
  return (
    <Frame style={{ minHeight: HEADER_HEIGHT + rows.length * rowHeight }}>
      <DataGrid
        aria-label={label}
        nonce={use(NonceContext)}
        columns={gridColumns}
        rows={rows}
        rowHeight={rowHeight}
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
