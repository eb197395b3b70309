'use client';

import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import { lazy, Suspense, useState, type MouseEvent, type ReactNode } from 'react';
import type { Offer, OrderContent, PlacedOrder } from '@/lib/contract/orders';
import { ROWS_AT_ONCE } from '@/lib/domain/orders';
import { toQuery } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';
import { sendFromBrowser } from '@/lib/web/client';
import { useNavigation } from '../busy';
import { useSelection } from '../list/selection';
import { isWeChat, useDownload } from './use-download';

const ExportDialog = lazy(async () => ({ default: (await import('./export-dialog')).ExportDialog }));

/** As a link it downloads the columns that were chosen last time. With script it asks first. */
export function ListExportButton({ totalRows, ...content }: OrderContent & { totalRows: number }): ReactNode {
  const t = useTranslations();
  const ids = useSelection();
  const navigation = useNavigation();
  const { busy, save, linkTo } = useDownload();
  const [asking, setAsking] = useState(false);
  const [offer, setOffer] = useState<Offer | null>(null);
  const formPage = `${BASE_PATH}/orders/new${toQuery(content)}`;
  const isSmall = (ids.length || totalRows) <= ROWS_AT_ONCE;

  async function ask(event: MouseEvent): Promise<void> {
    if (isWeChat()) return;
    event.preventDefault();
    setAsking(true);
    const [reply] = await Promise.all([
      sendFromBrowser('GET /workbenches/order/offer', content),
      import('./export-dialog'),
    ]).finally(() => setAsking(false));
    if (reply.success) setOffer(reply.data);
  }

  function receive({ id, state }: PlacedOrder): void {
    if (state === 'ready') void save('GET /workbenches/order/download/{id}', { id });
    else navigation.open(`/orders/${id}`);
  }

  return (
    <>
      <Button
        component="a"
        href={isSmall ? linkTo('GET /workbenches/order/export', { ...content, ids }) : formPage}
        onClick={ask}
        loading={asking || busy || navigation.pending || undefined}
        size="small"
      >
        {t(ids.length > 0 ? 'exportForm.exportSelected' : 'ui.export')}
      </Button>
      {isSmall && (
        <noscript>
          <a href={formPage}>{t('exportForm.options')}</a>
        </noscript>
      )}
      {offer && (
        <Suspense>
          <ExportDialog {...{ ...content, offer, ids }} onPlaced={receive} onClose={() => setOffer(null)} />
        </Suspense>
      )}
    </>
  );
}
