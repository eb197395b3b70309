import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Offer, OrderContent, PlacedOrder } from '@/lib/contract/orders';
import { Modal } from '../modal';
import { ExportForm } from './export-form';

interface ExportDialogProps extends OrderContent {
  offer: Offer;
  ids: string[];
  onPlaced(order: PlacedOrder): void;
  onClose(): void;
}

export function ExportDialog({ onClose, onPlaced, ...form }: ExportDialogProps): ReactNode {
  const t = useTranslations();
  function placed(order: PlacedOrder): void {
    onClose();
    onPlaced(order);
  }
  return (
    <Modal title={t('ui.export')} width={700} onClose={onClose}>
      <ExportForm {...form} onPlaced={placed} />
    </Modal>
  );
}
