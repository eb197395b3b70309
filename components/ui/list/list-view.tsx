'use client';

import Button from '@mui/material/Button';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { writeCookie } from '@/lib/web/browser-cookies';
import styles from './list.pcss';
import { ColumnMenu, SortMenu } from './menus';
import { PlainTable } from './plain-table';
import { SelectionContext, useTicks, type ListPlace } from './selection';
import type { TableProps } from './types';
import { useGrid } from './use-grid';
import { widthsCookie, writeWidths, type Widths } from './widths';

interface ListViewProps extends Pick<TableProps, 'label' | 'columns' | 'rows'> {
  name: string;
  /** How many rows there are on all pages, in words. */
  total: string;
  place: ListPlace;
  savedWidths: Widths;
  actions: ReactNode;
  onSelection: ReactNode;
  exporter: ReactNode;
}

export function ListView(props: ListViewProps): ReactNode {
  const { name, label, total, columns, rows, actions, onSelection, exporter } = props;
  const t = useTranslations('ui');
  const [hidden, setHidden] = useState(() => columns.flatMap((column) => (column.hidden ? column.key : [])));
  const [widths, setWidths] = useState(props.savedWidths);
  const ticks = useTicks(rows, props.place);
  const [count, elsewhere] = [ticks.ids.length, ticks.ids.length - ticks.inSight.length];
  const visible = useMemo(() => {
    const shown = columns.filter(({ key }) => !hidden.includes(key));
    const own = shown.filter(({ card }) => card !== 'under');
    // Beside a pane only the title is left, and it takes what there is.
    return {
      columns: own.map((column) => ({ ...column, width: (own.length > 2 && widths[column.key]) || column.width })),
      under: shown.filter(({ card }) => card === 'under'),
    };
  }, [columns, hidden, widths]);
  const { Grid, holder } = useGrid(rows.length);

  function resize(next: Widths): void {
    writeCookie(widthsCookie(name), writeWidths(next) || null);
    setWidths(next);
  }
  const table: TableProps = {
    ...{ label, rows, ...visible },
    selected: onSelection || exporter ? ticks.inSight : null,
    onSelect: ticks.tick,
    onResize: (key, width) => resize({ ...widths, [key]: width }),
  };
  return (
    <>
      <div className={styles.bar}>
        <h2>{label}</h2>
        {count > 0 ? (
          <SelectionContext value={ticks}>
            <span role="status">
              {elsewhere > 0 ? t('selectedAcross', { count, elsewhere }) : t('selected', { count })}
            </span>
            <Button size="small" onClick={ticks.clear}>
              {t('clearSelection')}
            </Button>
            {onSelection}
          </SelectionContext>
        ) : (
          <small>{total}</small>
        )}
        <div className={clsx(styles.tools, 'no-print')}>
          {actions}
          <SelectionContext value={ticks}>{exporter}</SelectionContext>
          <SortMenu columns={columns} />
          <ColumnMenu name={name} columns={columns} hidden={hidden} onChange={setHidden}>
            {Object.keys(widths).length > 0 && (
              <Button size="small" fullWidth onClick={() => resize({})}>
                {t('resetWidths')}
              </Button>
            )}
          </ColumnMenu>
        </div>
      </div>
      <div ref={holder}>{Grid ? <Grid {...table} /> : <PlainTable {...table} />}</div>
    </>
  );
}
