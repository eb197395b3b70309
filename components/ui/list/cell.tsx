import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './list.pcss';
import type { ShownColumn } from './types';

export function isEmpty(content: ReactNode): boolean {
  return content == null || content === '' || content === false;
}

interface CellProps {
  column: ShownColumn;
  cells: Record<string, ReactNode>;
  /** The columns that stand on the title's second line. */
  under: ShownColumn[];
}

export function Cell({ column, cells, under }: CellProps): ReactNode {
  const content = cells[column.key];
  const isTitle = column.card === 'title';
  const facts = isTitle ? under.filter(({ key }) => !isEmpty(cells[key])) : [];
  return (
    <div
      className={clsx(styles.cell, isTitle && styles.title)}
      title={typeof content === 'string' ? content : undefined}
    >
      {isEmpty(content) ? '—' : content}
      {facts.length > 0 && (
        <div className={styles.under}>
          {facts.map(({ key }) => (
            <div key={key}>{cells[key]}</div>
          ))}
        </div>
      )}
    </div>
  );
}
