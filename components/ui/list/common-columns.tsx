import type { ReactNode } from 'react';
import { formatMinute, type Instant } from '@/lib/domain/time';
import type { Translate } from '../page/define-page';
import { Row } from '../row';
import type { Column } from './types';

export function timeColumn<Key extends string>(key: Key, header: string): Column<Record<Key, Instant | null>> {
  return { key, header, width: 150, cell: ({ [key]: time }) => time && formatMinute(time) };
}

export function actionsColumn<Item>(t: Translate, width: number, buttons: (row: Item) => ReactNode): Column<Item> {
  const cell = (row: Item): ReactNode => {
    const shown = buttons(row);
    return shown && <Row>{shown}</Row>;
  };
  return { key: 'actions', header: t('people.actions'), width, card: 'actions', cell };
}
