'use client';

import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Offer, OrderContent, PlacedOrder } from '@/lib/contract/orders';
import { ROWS_AT_ONCE } from '@/lib/domain/orders';
import { Form } from '../form/form';
import type { FieldSpec } from '../form/types';
import { Row } from '../row';

interface ExportFormProps extends OrderContent {
  offer: Offer;
  /** The selected rows, if any. */
  ids?: string[];
  /** Without it, the order's page opens. */
  onPlaced?(order: PlacedOrder): void;
}

const LOOK = {
  '& label:has([name=columns])': { width: { xs: '50%', sm: 160 }, mr: 0 },
  // On a phone the columns run past the screen, and the button must stay in reach.
  'dialog & .buttons': { position: 'sticky', bottom: -20, mb: '-20px', py: 1.5, bgcolor: 'background.paper' },
};

/** Which rows, which columns and which format. */
export function ExportForm({ kind, query, offer, ids = [], onPlaced }: ExportFormProps): ReactNode {
  const t = useTranslations('exportForm');
  const { rows, rowsLeft, keptDays } = offer;
  const keysOf = (wanted: (column: Offer['columns'][number]) => boolean): string[] =>
    offer.columns.filter(wanted).map(({ key }) => key);
  // A field starts afresh when its value changes, which the count makes it do at every press.
  const [preset, setPreset] = useState({ keys: keysOf(({ chosen }) => chosen), presses: 0 });
  const choose = (keys: string[]) => (): void => setPreset({ keys, presses: preset.presses + 1 });

  const scope: FieldSpec = {
    ...{ name: 'whole', label: t('scope'), kind: 'radio', value: String(ids.length === 0) },
    options: [
      ...(ids.length > 0 ? [{ value: 'false', label: t('selected', { rows: ids.length }) }] : []),
      { value: 'true', label: t('whole', { rows: rows ?? 0 }) },
    ],
    hint: [
      (rows ?? 0) > ROWS_AT_ONCE && t('later', { limit: ROWS_AT_ONCE, days: keptDays }),
      rowsLeft !== null && t('quota', { rows: rowsLeft }),
    ]
      .filter(Boolean)
      .join(' '),
  };
  const format: FieldSpec = {
    ...{ name: 'format', label: t('format'), kind: 'radio', value: offer.format },
    options: offer.formats.map((value) => ({ value, label: t(`formats.${value}`) })),
  };
  const columns: FieldSpec = {
    ...{ name: 'columns', label: t('columns'), kind: 'checkboxes', value: [...preset.keys, preset.presses] },
    options: offer.columns.map(({ key, header }) => ({ value: key, label: header })),
  };
  return (
    <Box sx={LOOK}>
      <Form
        route="POST /workbenches/order/add"
        values={{ kind, query, ids }}
        fields={rows === null ? [format] : [scope, format, columns]}
        submit={t('submit')}
        {...(onPlaced ? { onDone: (order) => onPlaced(order as PlacedOrder), stay: true } : { next: '/orders/{id}' })}
      >
        {rows !== null && (
          <Row className="needs-script">
            <Button size="small" onClick={choose(keysOf(() => true))}>
              {t('all')}
            </Button>
            <Button size="small" onClick={choose(keysOf(({ usual }) => usual))}>
              {t('usual')}
            </Button>
            <Button size="small" onClick={choose([])}>
              {t('none')}
            </Button>
          </Row>
        )}
      </Form>
    </Box>
  );
}
