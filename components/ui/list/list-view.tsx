'use client';

import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { ColumnMenu, SortMenu } from './menus';
import { PlainTable } from './plain-table';
import { SelectionContext } from './selection';
import type { TableProps } from './types';
import { useGrid } from './use-grid';

interface ListViewProps extends Pick<TableProps, 'label' | 'columns' | 'rows' | 'rowHeight'> {
  name: string;
  actions: ReactNode;
  onSelection: ReactNode;
  exporter: ReactNode;
}

export function ListView({
  name,
  label,
  columns,
  rows,
  rowHeight,
  actions,
  onSelection,
  exporter,
}: ListViewProps): ReactNode {
  const t = useTranslations('ui');
  const [hidden, setHidden] = useState(() => columns.flatMap((column) => (column.hidden ? column.key : [])));
  const [ticked, setTicked] = useState<string[]>([]);
  // An action must never reach a row that is no longer in sight.
  const selected = useMemo(() => ticked.filter((id) => rows.some((row) => row.id === id)), [ticked, rows]);
  const visible = useMemo(() => columns.filter(({ key }) => !hidden.includes(key)), [columns, hidden]);
  const { Grid, holder } = useGrid(rows.length);
  const table: TableProps = {
    ...{ label, rows, rowHeight },
    columns: visible,
    selected: onSelection || exporter ? selected : null,
    onSelect: setTicked,
  };
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: '0 8px', mt: -0.5, mb: 1 }}>
        <Typography variant="h2" sx={{ mr: 1 }}>
          {label}
        </Typography>
        {selected.length > 0 && (
          <SelectionContext value={selected}>
            <span role="status">{t('selected', { count: selected.length })}</span>
            <Button size="small" onClick={() => setTicked([])}>
              {t('clearSelection')}
            </Button>
            {onSelection}
          </SelectionContext>
        )}
        <Box
          className="no-print"
          sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 0.5, ml: 'auto' }}
        >
          {actions}
          <SelectionContext value={selected}>{exporter}</SelectionContext>
          <SortMenu columns={columns} />
          <ColumnMenu name={name} columns={columns} hidden={hidden} onChange={setHidden} />
        </Box>
      </Box>
      <div ref={holder}>{Grid ? <Grid {...table} /> : <PlainTable {...table} />}</div>
    </>
  );
}
