'use client';

import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { ColumnMenu, SortMenu } from './menus';
import { PlainTable } from './plain-table';
import { SelectionContext, useTicks, type ListPlace } from './selection';
import type { TableProps } from './types';
import { useGrid } from './use-grid';

interface ListViewProps extends Pick<TableProps, 'label' | 'columns' | 'rows' | 'rowHeight'> {
  name: string;
  place: ListPlace;
  actions: ReactNode;
  onSelection: ReactNode;
  exporter: ReactNode;
}

export function ListView({
  name,
  place,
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
  const ticks = useTicks(rows, place);
  const [count, elsewhere] = [ticks.ids.length, ticks.ids.length - ticks.inSight.length];
  const visible = useMemo(() => columns.filter(({ key }) => !hidden.includes(key)), [columns, hidden]);
  const { Grid, holder } = useGrid(rows.length);
  const table: TableProps = {
    ...{ label, rows, rowHeight },
    columns: visible,
    selected: onSelection || exporter ? ticks.inSight : null,
    onSelect: ticks.tick,
  };
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: '0 8px', mt: -0.5, mb: 1 }}>
        <Typography variant="h2" sx={{ mr: 1 }}>
          {label}
        </Typography>
        {count > 0 && (
          <SelectionContext value={ticks}>
            <span role="status">
              {elsewhere > 0 ? t('selectedAcross', { count, elsewhere }) : t('selected', { count })}
            </span>
            <Button size="small" onClick={ticks.clear}>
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
          <SelectionContext value={ticks}>{exporter}</SelectionContext>
          <SortMenu columns={columns} />
          <ColumnMenu name={name} columns={columns} hidden={hidden} onChange={setHidden} />
        </Box>
      </Box>
      <div ref={holder}>{Grid ? <Grid {...table} /> : <PlainTable {...table} />}</div>
    </>
  );
}
