import { getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { single, type Query } from '@/lib/web/addresses';
import { listAddress, stepBack, toPage, type AnyPage } from '@/lib/web/paging';
import { listExportButton, type ListExportProps } from '../export/list-export';
import { Panel } from '../panel';
import { widthForHeader } from './header-width';
import { ListView } from './list-view';
import styles from './list.pcss';
import { Pager } from './pager';
import { hiddenColumnsCookie, type Column, type ShownColumn, type SortOrder } from './types';
import { readWidths, widthsCookie } from './widths';

export interface DataListProps<Row> {
  /** Letters only. The user's choice of columns is remembered under it. */
  name: string;
  /** The list's heading. */
  label: string;
  /** The page's own address and query, which paging and sorting change. */
  path: string;
  query: Query;
  page: AnyPage<Row>;
  columns: Column<Row>[];
  /** The column that the call sorts by when it is asked for none. */
  sortedBy?: string;
  /** Stands at the top of the list's card. */
  filters?: ReactNode;
  /** The row that is open, and what shows it beside the list. */
  beside?: { id: string; pane: ReactNode };
  empty: ReactNode;
  actions?: ReactNode;
  /** What can be done with selected rows, which it gets from `useSelection`. Without it, rows have no checkbox. */
  onSelection?: ReactNode;
  /** Adds the export button. Give `query` where the list's call gets more than the page's own. */
  exports?: ListExportProps;
}

/** The one list. Cells are rendered here, on the server, for the table, the cards and the Data Grid alike. */
export async function DataList<Row extends { id: string | number }>(props: DataListProps<Row>): Promise<ReactNode> {
  const { name, label, path, query, empty, actions, onSelection, beside } = props;
  const columns = beside ? narrowed(props.columns, beside.id) : props.columns;
  const page = toPage(props.page, query);
  const pageBefore = stepBack(page);
  if (pageBefore) redirect(listAddress(path, query, { pageNo: pageBefore }));
  if (page.rows.length === 0) {
    return (
      <Panel title={actions && label} actions={actions} className={styles.card}>
        {props.filters}
        {empty}
      </Panel>
    );
  }

  const [t, jar] = await Promise.all([getTranslations('ui'), cookies()]);
  const savedWidths = readWidths(jar.get(widthsCookie(name))?.value);
  const total = t('count', { total: page.totalRows, more: page.totalCapped ? '+' : '' });
  const remembered = jar.get(hiddenColumnsCookie(name))?.value.split('.');
  const shown = columns.map(({ cell, ...look }) => ({
    ...look,
    ...sorting(look, props),
    width: look.width && widthForHeader(look.width, look.header, Boolean(look.sort)),
    hidden: look.card !== 'title' && (remembered?.includes(look.key) ?? look.hidden),
  }));
  const rows = page.rows.map((row) => ({
    id: String(row.id),
    cells: Object.fromEntries(columns.map((column) => [column.key, column.cell(row)])),
  }));
  const { pageNo, pageSize, sortField, sortOrder, ...filters } = query;
  const place = {
    result: JSON.stringify([path, Object.entries(filters).sort()]),
    page: [page.pageNo, page.pageSize, sortField, sortOrder].join(),
  };
  const exporter = props.exports && (await listExportButton({ query, ...props.exports }, page.totalRows));
  return (
    <Panel className={styles.card}>
      {props.filters}
      <div className={beside && styles.split}>
        <div>
          <ListView
            {...{ name, place, label, total, rows, savedWidths, actions, onSelection, exporter }}
            columns={shown}
          />
          {!Array.isArray(props.page) && <Pager path={path} query={query} page={page} />}
        </div>
        {beside?.pane}
      </div>
    </Panel>
  );
}

/** Beside a pane there is room for the title with its short facts, and the actions. */
function narrowed<Row extends { id: string | number }>(columns: Column<Row>[], openId: string): Column<Row>[] {
  return columns.flatMap((column): Column<Row> | [] => {
    const { card, cell } = column;
    if (card === 'title')
      return { ...column, cell: (row) => <div data-beside={row.id === openId || undefined}>{cell(row)}</div> };
    if (card === 'bare') return { ...column, card: 'under' };
    return card === 'under' || card === 'actions' ? column : [];
  });
}

function sorting(
  { key, sort }: ShownColumn,
  { path, query, sortedBy }: { path: string; query: Query; sortedBy?: string },
): Pick<ShownColumn, 'sortAddress' | 'sortedBy'> {
  if (!sort) return {};
  const address = (sortOrder: SortOrder): string => listAddress(path, query, { sortField: key, sortOrder });
  if (key !== (single(query.sortField) || sortedBy)) return { sortAddress: address(sort) };
  const order = (single(query.sortOrder) || sort).startsWith('asc') ? 'asc' : 'desc';
  return { sortedBy: order, sortAddress: address(order === 'asc' ? 'desc' : 'asc') };
}
